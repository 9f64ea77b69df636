#include <algorithm>
#include <skewlab/data/checks.hpp>
#include <skewlab/experiment/comparison.hpp>

namespace skewlab {
namespace {

std::optional<Disagreement> disagreementOf(const std::vector<std::optional<Outcome>>& outcomes) {
  std::optional<Disagreement> clearest;
  double margin = 0.005;
  for (int a = 0; a < count(outcomes); ++a) {
    for (int b = 0; b < count(outcomes); ++b) {
      const auto& first = outcomes[a];
      const auto& second = outcomes[b];
      if (!first || !second) continue;
      const auto lead = [&](const char* measure) {
        return find(first->measures, measure)->number() - find(second->measures, measure)->number();
      };
      if (const double gap = std::min(lead("rocAuc"), -lead("averagePrecision")); gap >= margin) {
        margin = gap;
        clearest = {a, b};
      }
    }
  }
  return clearest;
}

}  // namespace

Comparison compare(Experiment& experiment, std::span<const Scene> scenes) {
  checkItems("pipelines", count(scenes), kMaxPins);
  Comparison comparison;
  comparison.outcomes.resize(scenes.size());
  comparison.errors.resize(scenes.size());
  for (int i = 0; i < count(scenes); ++i) {
    try {
      comparison.outcomes[i] = outcomeOf(experiment, scenes[i]);
    } catch (const Error& error) {
      comparison.errors[i] = error.note();
    }
  }
  comparison.disagreement = disagreementOf(comparison.outcomes);
  return comparison;
}

}  // namespace skewlab
