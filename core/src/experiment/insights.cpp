#include <skewlab/experiment/insights.hpp>
#include <skewlab/experiment/variants.hpp>

namespace skewlab {
namespace {

Ranking pooledOf(Experiment& experiment, const Scene& scene) {
  return experiment.weighted(scene)->pooled;
}

/// Rounding the class counts shifts the prior a little, and that is not worth a word.
bool matters(double shift) {
  return shift > 1.05 || shift < 0.95;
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
  const auto mark = [&](const char* id, const Scene& variant) {
    const Outcome outcome = outcomeOf(experiment, variant);
    landmarks.push_back({id, outcome.threshold, outcome.measures});
  };
  mark("current", scene);
  if (canTune(experiment, scene)) {
    for (const char* rule : {"f1", "cost"}) mark(rule, withRule(scene, {{"rule", rule}}));
  }
  const Ranking ranking = pooledOf(experiment, scene);
  if (!hasProbabilities(ranking)) return landmarks;
  const double theory = stakesOf(scene.decision).breakEven();
  mark("theory", withRule(scene, {{"threshold", theory}}));
  const double shift = priorShift(ranking.at(0).prevalence(), experiment.tested(scene)->all.prior.share);
  if (matters(shift)) mark("shifted", withRule(scene, {{"threshold", shiftOdds(theory, shift)}}));
  return landmarks;
}

Guides guidesOf(Experiment& experiment, const Scene& scene) {
  const Outcome outcome = outcomeOf(experiment, scene);
  const Confusion& cells = outcome.confusion;
  Guides guides{.tangentSlope = tangentSlope(pooledOf(experiment, scene), cells),
                .equalCostSlope = equalCostSlope(cells.prevalence(), stakesOf(scene.decision)),
                .crowd = inWholeCases(cells, kCrowd),
                .grade = gradeOf(outcome.measure("rocAuc"))};
  for (const double f1 : {0.2, 0.4, 0.6, 0.8}) guides.equalF1.push_back(equalF1(f1));
  for (const Measure& measure : measures()) {
    if (measure.ofMatrix == nullptr) continue;
    guides.workings.emplace_back(measure.id, forHandCalculation(cells, stakesOf(scene.decision), &measure));
  }
  return guides;
}

Calibration calibrationOf(Experiment& experiment, const Scene& scene) {
  const Ranking ranking = pooledOf(experiment, scene);
  Calibration calibration{.treatment = reliabilityOf(ranking),
                          .prevalence = ranking.at(0).prevalence(),
                          .prior = experiment.tested(scene)->all.prior};
  if (scoreColumn(scene)) return calibration;
  const double shift = priorShift(calibration.prior.share, calibration.prevalence);
  calibration.shifted = matters(shift);
  calibration.correctionHelps =
      calibration.corrected.emplace(reliabilityOf(ranking, shift)).brier < calibration.treatment.brier;
  calibration.baseline = reliabilityOf(pooledOf(experiment, untreated(scene, 1)));
  return calibration;
}

}  // namespace skewlab
