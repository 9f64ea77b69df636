// Bagging. Breiman (1996), "Bagging Predictors".
#include <algorithm>
#include <array>
#include <optional>

#include "ensemble.hpp"
#include "tree.hpp"

namespace skewlab {
namespace {

/// Rows drawn with replacement, within each class so that no sample lacks one.
Rows bootstrap(const std::array<Rows, 2>& classes, bool balanced, Random random) {
  const int smaller = std::min(count(classes[kMajority]), count(classes[kMinority]));
  Rows sample;
  for (const Rows& rows : classes) {
    for (int left = balanced ? smaller : count(rows); left > 0; --left) {
      sample.push_back(rows[random.below(count(rows))]);
    }
  }
  return sample;
}

}  // namespace

std::unique_ptr<Model> bagging(const Training& training, const Settings& settings, Random random,
                               Notes& notes) {
  const auto& base = *std::ranges::find(learners(), settings["base"].word(), &Entry<LearnerFunction>::id);
  // Trees share one sorting of the features, and so take their sample as weights.
  std::optional<TreeGrower> grower;
  if (base.id == "tree") {
    grower.emplace(training.x, training.y, settings.integer("maxDepth"), settings.integer("minLeaf"));
  }
  std::array<Rows, 2> classes;
  for (int row = 0; row < count(training.y); ++row) {
    if (training.weights[row] > 0) classes[training.y[row]].push_back(row);
  }

  auto ensemble = std::make_unique<Ensemble>(training);
  double shares = 0;
  for (int round = 0; round < settings.integer("rounds"); ++round) {
    const Rows sample = bootstrap(classes, settings["balanced"].flag(), random.fork(round));
    Vector weights = Vector::Zero(count(training.y));
    for (const int row : sample) weights[row] += training.weights[row];
    const auto fitToCopies = [&] {
      Labels y;
      for (const int row : sample) y.push_back(training.y[row]);
      Notes own;
      auto member = base.function(
          {select(training.x, sample), y, training.weights(sample), training.measured, training.levels},
          settings, random.fork(round).fork("member"), own);
      merge(notes, own);
      return member;
    };
    const double share = minorityShare(training.y, weights);
    shares += share;
    ensemble->add(grower ? asModel(grower->grow(weights)) : fitToCopies(),
                  {.vote = 1, .minorityShare = share}, weights);
  }
  ensemble->setPrior({shares / settings.integer("rounds")});
  return ensemble;
}

}  // namespace skewlab
