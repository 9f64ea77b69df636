#include <algorithm>
#include <skewlab/data/checks.hpp>
#include <skewlab/data/sorting.hpp>
#include <skewlab/experiment/comparison.hpp>

namespace skewlab {
namespace {

std::optional<Disagreement> disagreementOf(const std::vector<std::optional<Outcome>>& outcomes) {
  constexpr double kLeastLead = 0.005;
  const auto valuesOf = [&](const char* area) {
    std::vector<double> values;
    values.reserve(outcomes.size());
    for (const auto& outcome : outcomes) values.push_back(outcome ? outcome->measure(area) : 0);
    return values;
  };
  const std::vector<double> roc = valuesOf("rocAuc");
  const std::vector<double> precision = valuesOf("averagePrecision");
  const int a = sortedOrder(roc).back();
  const int b = sortedOrder(precision).back();
  if (std::min(roc[a] - roc[b], precision[b] - precision[a]) < kLeastLead) return {};
  // A third that is level with each leader on its own ground is the choice of both.
  for (int third = 0; third < count(outcomes); ++third) {
    if (roc[third] == roc[a] && precision[third] == precision[b]) return {};
  }
  return Disagreement{a, b};
}

}  // namespace

Comparison compare(Experiment& experiment, std::span<const Scene> scenes) {
  checkItems("pipelines", count(scenes), kMaxFeatures);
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
