#include <cmath>
#include <limits>
#include <skewlab/experiment/insights.hpp>
#include <skewlab/experiment/variants.hpp>

namespace skewlab {
namespace {

Ranking pooledOf(Experiment& experiment, const Scene& scene) {
  return asDeployed(experiment.tested(scene)->pooled, scene);
}

double trainingPriorOf(Experiment& experiment, const Scene& scene) {
  if (scoreColumn(scene)) return std::numeric_limits<double>::quiet_NaN();
  const Value& classWeight = scene.learner.settings["classWeight"];
  if (!classWeight.isNumber()) return 0.5;
  const auto fitted = experiment.fitted(scene);
  return shiftOdds(1.0 * fitted->minorityRows / fitted->rows, classWeight.number());
}

}  // namespace

Tradeoff tradeoffOf(Experiment& experiment, const Scene& scene) {
  const Ranking ranking = pooledOf(experiment, scene);
  const Stakes stakes = stakesOf(scene.decision);
  Tradeoff tradeoff{.span = spanOf(ranking)};
  for (const int cut : visibleCuts(ranking)) {
    const Confusion cells = ranking.at(cut);
    tradeoff.thresholds.push_back(ranking.threshold(cut));
    tradeoff.precision.push_back(cells.precision());
    tradeoff.recall.push_back(cells.recall());
    tradeoff.f1.push_back(cells.fBeta(1));
    tradeoff.average.push_back((cells.precision() + cells.recall()) / 2);
    tradeoff.cost.push_back(stakes.cost(cells));
  }
  return tradeoff;
}

std::vector<Landmark> landmarksOf(Experiment& experiment, const Scene& scene) {
  std::vector<Landmark> landmarks;
  const auto mark = [&](const char* id, const Outcome& outcome) {
    landmarks.push_back({id, outcome.threshold, outcome.measures});
  };
  mark("current", outcomeOf(experiment, scene));
  for (const char* rule : {"f1", "cost"}) {
    Scene tuned = scene;
    tuned.decision = withRule(scene.decision, rule);
    mark(rule, outcomeOf(experiment, tuned));
  }
  const Ranking ranking = pooledOf(experiment, scene);
  if (!hasProbabilities(ranking)) return landmarks;
  const double theory = stakesOf(scene.decision).breakEven();
  mark("theory", outcomeAt(experiment, scene, theory));
  const double shift = priorShift(ranking.at(0).prevalence(), trainingPriorOf(experiment, scene));
  // Rounding the class counts shifts the prior a little, and that is not worth a mark.
  if (shift > 1.05 || shift < 0.95) mark("shifted", outcomeAt(experiment, scene, shiftOdds(theory, shift)));
  return landmarks;
}

Guides guidesOf(Experiment& experiment, const Scene& scene) {
  const Outcome outcome = outcomeOf(experiment, scene);
  const Confusion& cells = outcome.confusion;
  Guides guides{.tangentSlope = tangentSlope(pooledOf(experiment, scene), cells),
                .equalCostSlope = equalCostSlope(cells.prevalence(), stakesOf(scene.decision)),
                .crowd = inWholeCases(cells, kCrowd),
                .grade = gradeOf(find(outcome.measures, "rocAuc")->number())};
  for (const double f1 : {0.2, 0.4, 0.6, 0.8}) guides.equalF1.push_back(equalF1(f1));
  return guides;
}

Calibration calibrationOf(Experiment& experiment, const Scene& scene) {
  const Ranking ranking = pooledOf(experiment, scene);
  Calibration calibration{.treatment = reliabilityOf(ranking),
                          .prevalence = ranking.at(0).prevalence(),
                          .trainingPrior = trainingPriorOf(experiment, scene)};
  if (scoreColumn(scene)) return calibration;
  calibration.corrected =
      reliabilityOf(ranking, priorShift(calibration.trainingPrior, calibration.prevalence));
  calibration.baseline = reliabilityOf(pooledOf(experiment, untreated(scene, 1)));
  return calibration;
}

}  // namespace skewlab
