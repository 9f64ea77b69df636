// Generated rows come in fixed numbers for each class, and weights stand for the prevalence.
#pragma once

#include <skewlab/experiment/scene.hpp>
#include <skewlab/metrics/curves.hpp>

namespace skewlab {

/// Generated data is counted per this many cases. Fixed data is counted in rows.
inline constexpr double kCases = 10'000;

/// At the prevalence of the scene's own data.
inline Ranking asCollected(const Ranking& ranking, const Scene& scene) {
  return scene.shape ? ranking.weightedTo(scene.shape->settings.number("prevalence"), kCases) : ranking;
}

/// At the prevalence at which the scene is judged.
inline Ranking asDeployed(const Ranking& ranking, const Scene& scene) {
  return atDeployment(asCollected(ranking, scene), scene.decision);
}

/// The part of an outcome that no threshold changes.
struct Contender {
  Contender(const std::vector<Ranking>& folds, const Ranking& pooled, const Scene& scene);

  Curve curve;
  /// For each fold.
  std::vector<Ranking> rankings;
  std::vector<Fields> areas;
};

/// The threshold that the scene's rule picks from each fold's validation scores.
struct Tuning {
  Tuning(const std::vector<Ranking>& validation, const Scene& scene);

  std::vector<double> thresholds;
  Notes notes;
};

}  // namespace skewlab
