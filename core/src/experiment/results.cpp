#include <algorithm>
#include <cmath>
#include <limits>
#include <skewlab/experiment/results.hpp>
#include <skewlab/experiment/variants.hpp>

namespace skewlab {
namespace {

constexpr int kHistogramBins = 50;

/// The best possible classifier's thresholds are density ratios until this is done.
void toProbabilities(std::span<double> ratios, const Scene& scene) {
  const Shape& shape = requireShape(scene);
  const Population population = populationOf(shape);
  const double prevalence = shape.settings.number("prevalence");
  for (double& ratio : ratios) {
    if (std::isfinite(ratio)) ratio = population.posterior(ratio, prevalence);
  }
}

Outcome bestOutcome(Experiment& experiment, const Scene& scene) {
  const auto best = experiment.bestPossible(scene);
  const Weighting weighting = weightingOf(scene);
  Outcome outcome = summarise({best->tested, weighting}, {best->validated, weighting, scene.decision},
                              stakesOf(scene.decision));
  toProbabilities(outcome.thresholds, scene);
  toProbabilities(outcome.curve.thresholds, scene);
  outcome.threshold = outcome.thresholds.front();
  return outcome;
}

}  // namespace

Outcome outcomeOf(Experiment& experiment, const Scene& scene) {
  const auto scores = experiment.weighted(scene);
  return summarise(*scores, experiment.thresholds(scene), stakesOf(scene.decision));
}

std::vector<SplitOutcome> foldOutcomesOf(Experiment& experiment, const Scene& scene) {
  const auto scores = experiment.weighted(scene);
  return splitBySplit(*scores, experiment.thresholds(scene), stakesOf(scene.decision));
}

bool canTune(Experiment& experiment, const Scene& scene) {
  return scene.shape || count(experiment.tested(scene)->splits) > 1;
}

Results resultsOf(Experiment& experiment, const Scene& scene) {
  // While the plot's rows are at hand: a large table's folds will take their room.
  if (scene.table) experiment.fitted(scene);
  const Scene plain = withoutResampling(scene);
  Results results{.treatment = outcomeOf(experiment, scene), .baseline = outcomeOf(experiment, plain)};
  results.rounded = forHandCalculation(results.treatment.confusion, stakesOf(scene.decision),
                                       scene.decision["rule"] == "cost" ? &chooseMeasure("cost") : nullptr);
  const auto tested = experiment.tested(scene);
  results.histogram = histogramOf(tested->pooled, kHistogramBins);
  results.testRows = count(tested->all.y);
  results.folds = count(tested->splits);
  results.split = scene.shape ? "fresh" : splitRuleOf(scene);
  if (canTune(experiment, scene)) results.tunedBaseline = outcomeOf(experiment, tuned(plain));
  if (scene.shape) results.best = bestOutcome(experiment, scene);
  results.treatmentFit = experiment.fitted(scene);
  results.baselineFit = experiment.fitted(plain);

  const Notes& ofPlot = results.treatmentFit->notes;
  results.notes = *experiment.giveaways(scene);
  merge(results.notes, ofPlot);
  for (const Note& note : results.treatment.notes) {
    if (std::ranges::find(ofPlot, note.message, &Note::message) == ofPlot.end())
      results.notes.push_back(note);
  }
  return results;
}

ExactCurves exactCurvesOf(Experiment& experiment, const Scene& scene) {
  ExactCurves curves{cornersOf(experiment.weighted(scene)->pooled),
                     cornersOf(experiment.weighted(withoutResampling(scene))->pooled)};
  if (!scene.shape) return curves;
  const Ranking best = weightingOf(scene).applyTo(experiment.bestPossible(scene)->tested.pooled);
  toProbabilities(curves.best.emplace(cornersOf(best)).thresholds, scene);
  return curves;
}

TestRows testRowsOf(Experiment& experiment, const Scene& scene) {
  const auto tested = experiment.tested(scene);
  const std::vector<Split> splits = experiment.source(scene)->splits();
  TestRows rows{.data = *splits.front().test.whole};
  rows.scores = Vector::Constant(rows.data.rows(), std::numeric_limits<double>::quiet_NaN());
  int scored = 0;
  for (const Split& split : splits) {
    rows.folds.push_back(split.test.numbers());
    if (split.train.rows) rows.training.push_back(*split.train.rows);
    for (const int row : rows.folds.back()) rows.scores[row] = tested->all.scores[scored++];
  }
  const Weighting weighting = weightingOf(scene);
  if (!weighting.prevalence) return rows;
  const Ranking weighted = weighting.applyTo(tested->pooled);
  if (rows.data.weights.size() == 0) rows.data.weights = Vector::Ones(rows.data.rows());
  for (int row = 0; row < rows.data.rows(); ++row)
    rows.data.weights[row] *= weighted.scaleOf(rows.data.y[row]);
  return rows;
}

}  // namespace skewlab
