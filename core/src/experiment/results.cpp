#include <algorithm>
#include <cmath>
#include <skewlab/data/sorting.hpp>
#include <skewlab/experiment/results.hpp>
#include <utility>

namespace skewlab {
namespace {

constexpr int kHistogramBins = 50;

Fields meanOfDefined(const std::vector<Fields>& folds) {
  Fields mean = folds.front();
  for (int i = 0; i < count(mean); ++i) {
    double sum = 0;
    double defined = 0;
    for (const Fields& fold : folds) {
      if (std::isnan(fold[i].value.number())) continue;
      sum += fold[i].value.number();
      ++defined;
    }
    mean[i].value = sum / defined;
  }
  return mean;
}

Outcome judge(const Contender& contender, std::vector<double> thresholds, const Scene& scene) {
  const Stakes stakes = stakesOf(scene.decision);
  Outcome outcome{.thresholds = thresholds, .curve = contender.curve};
  std::vector<Fields> measures;
  for (int fold = 0; fold < count(thresholds); ++fold) {
    const Confusion cells = contender.rankings[fold].flagging(thresholds[fold]);
    outcome.confusion = outcome.confusion + cells;
    measures.push_back(measuresOf(cells, stakes, contender.areas[fold]));
  }
  outcome.measures = meanOfDefined(measures);
  // A total is the one measure that adds up over folds.
  std::ranges::find(outcome.measures, "cost", &Field::name)->value = stakes.cost(outcome.confusion);
  outcome.threshold = thresholds[sortedOrder(thresholds)[thresholds.size() / 2]];
  return outcome;
}

Outcome judge(const Contender& contender, double threshold, const Scene& scene) {
  return judge(contender, std::vector(contender.rankings.size(), threshold), scene);
}

Outcome judge(const Contender& contender, const Tuning& tuning, const Scene& scene) {
  Outcome outcome = judge(contender, tuning.thresholds, scene);
  outcome.notes = tuning.notes;
  return outcome;
}

Outcome tunedOutcome(Experiment& experiment, const Scene& scene) {
  const auto contender = experiment.contender(scene);
  return judge(*contender, *experiment.tuning(scene), scene);
}

/// The best possible classifier's thresholds are density ratios until this is done.
void toProbabilities(std::span<double> ratios, const Shape& shape) {
  const Population population = populationOf(shape);
  const double prevalence = shape.settings.number("prevalence");
  for (double& ratio : ratios) {
    if (std::isfinite(ratio)) ratio = population.posterior(ratio, prevalence);
  }
}

std::optional<Outcome> bestOutcome(Experiment& experiment, const Scene& scene) {
  if (!scene.shape) return {};
  const auto best = experiment.bestPossible(scene);
  Outcome outcome =
      judge(Contender({best->test}, best->test, scene), Tuning({best->validation}, scene), scene);
  toProbabilities(outcome.thresholds, *scene.shape);
  toProbabilities(outcome.curve.thresholds, *scene.shape);
  outcome.threshold = outcome.thresholds.front();
  return outcome;
}

}  // namespace

Outcome outcomeAt(Experiment& experiment, const Scene& scene, double threshold) {
  return judge(*experiment.contender(scene), threshold, scene);
}

Outcome outcomeOf(Experiment& experiment, const Scene& scene) {
  return isTuned(scene.decision) ? tunedOutcome(experiment, scene)
                                 : outcomeAt(experiment, scene, scene.decision.number("threshold"));
}

Outcome untunedOutcome(const Tested& tested, const Settings& decision) {
  const Scene asRows{.shape = std::nullopt, .decision = decision};
  return judge(Contender(tested.rankings, tested.pooled, asRows), untunedThreshold(decision), asRows);
}

Results resultsOf(Experiment& experiment, const Scene& scene) {
  const Scene plain = withoutResampling(scene);
  Results results{.treatment = outcomeOf(experiment, scene)};
  results.baseline = outcomeAt(experiment, plain, untunedThreshold(scene.decision));
  results.tunedBaseline = tunedOutcome(experiment, plain);
  results.best = bestOutcome(experiment, scene);
  results.treatmentFit = experiment.fitted(scene);
  results.baselineFit = experiment.fitted(plain);

  const auto tested = experiment.tested(scene);
  results.histogram = histogramOf(tested->pooled, kHistogramBins);
  results.testRows = count(tested->scores);
  results.folds = count(tested->folds);
  results.notes = results.treatmentFit->notes;
  merge(results.notes, tested->notes);
  merge(results.notes, results.treatment.notes);
  return results;
}

ExactCurves exactCurvesOf(Experiment& experiment, const Scene& scene) {
  const auto exact = [&](const Ranking& ranking) { return cornersOf(asDeployed(ranking, scene)); };
  ExactCurves curves{exact(experiment.tested(scene)->pooled),
                     exact(experiment.tested(withoutResampling(scene))->pooled)};
  if (!scene.shape) return curves;
  toProbabilities(curves.best.emplace(exact(experiment.bestPossible(scene)->test)).thresholds, *scene.shape);
  return curves;
}

}  // namespace skewlab
