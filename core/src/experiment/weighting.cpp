#include <skewlab/experiment/weighting.hpp>

namespace skewlab {

Contender::Contender(const std::vector<Ranking>& folds, const Ranking& pooled, const Scene& scene)
    : curve(thinnedCurveOf(asDeployed(pooled, scene))) {
  for (const Ranking& fold : folds) {
    rankings.push_back(asDeployed(fold, scene));
    areas.push_back(areasOf(rankings.back()));
  }
}

Tuning::Tuning(const std::vector<Ranking>& validation, const Scene& scene) {
  for (const Ranking& ranking : validation) {
    thresholds.push_back(tunedThreshold(asCollected(ranking, scene), scene.decision, notes));
  }
  // Folds would say the same thing, each with its own number.
  if (!notes.empty()) notes.erase(notes.begin() + 1, notes.end());
}

}  // namespace skewlab
