#include <algorithm>
#include <cmath>
#include <skewlab/experiment/results.hpp>
#include <utility>

namespace skewlab {
namespace {

constexpr int kCurvePixels = 300;
constexpr int kHistogramBins = 50;

/// Weights a ranking to the prevalence of the scene's own data.
Ranking asCollected(const Ranking& ranking, const Scene& scene) {
  return scene.shape ? ranking.weightedTo(scene.shape->settings.number("prevalence"), kCases) : ranking;
}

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

/// The test side of an outcome, which does not depend on the threshold.
struct Contender {
  Contender(const std::vector<Ranking>& folds, const Ranking& pooled, const Scene& scene)
      : stakes(stakesOf(scene.decision)), curve(thinnedCurveOf(asDeployed(pooled, scene), kCurvePixels)) {
    for (const Ranking& fold : folds) {
      rankings.push_back(asDeployed(fold, scene));
      areas.push_back(
          {{"rocAuc", rocAuc(rankings.back())}, {"averagePrecision", averagePrecision(rankings.back())}});
    }
  }

  Outcome at(std::vector<double> thresholds) const {
    Outcome outcome{.thresholds = thresholds, .curve = curve};
    std::vector<Fields> measures = areas;
    for (int fold = 0; fold < count(rankings); ++fold) {
      const Confusion cells = rankings[fold].at(rankings[fold].cutAt(thresholds[fold]));
      outcome.confusion = outcome.confusion + cells;
      for (Field& measure : measuresOf(cells, stakes)) measures[fold].push_back(std::move(measure));
    }
    outcome.measures = meanOfDefined(measures);
    // A total is the one measure that adds up over folds.
    std::ranges::find(outcome.measures, "cost", &Field::name)->value = stakes.cost(outcome.confusion);
    std::ranges::sort(thresholds);
    outcome.threshold = thresholds[thresholds.size() / 2];
    return outcome;
  }

  Outcome at(double threshold) const { return at(std::vector(rankings.size(), threshold)); }

  Outcome tunedOn(const std::vector<Ranking>& validation, const Scene& scene) const {
    Notes notes;
    std::vector<double> thresholds;
    thresholds.reserve(validation.size());
    for (const Ranking& ranking : validation) {
      thresholds.push_back(tunedThreshold(asCollected(ranking, scene), scene.decision, notes));
    }
    Outcome outcome = at(std::move(thresholds));
    // Folds would say the same thing, each with its own number.
    if (!notes.empty()) outcome.notes = {notes.front()};
    return outcome;
  }

  Stakes stakes;
  Curve curve;
  std::vector<Ranking> rankings;
  std::vector<Fields> areas;
};

Contender contenderOf(Experiment& experiment, const Scene& scene) {
  const auto tested = experiment.tested(scene);
  return {tested->rankings, tested->pooled, scene};
}

std::optional<Outcome> bestOutcome(Experiment& experiment, const Scene& scene) {
  if (!scene.shape) return {};
  const Population population = populationOf(*scene.shape);
  const double prevalence = scene.shape->settings.number("prevalence");
  const auto best = experiment.bestPossible(scene);
  Outcome outcome = Contender({best->test}, best->test, scene).tunedOn({best->validation}, scene);
  const auto toProbability = [&](double& ratio) {
    if (std::isfinite(ratio)) ratio = population.posterior(ratio, prevalence);
  };
  toProbability(outcome.threshold);
  std::ranges::for_each(outcome.thresholds, toProbability);
  std::ranges::for_each(outcome.curve.thresholds, toProbability);
  return outcome;
}

}  // namespace

Ranking asDeployed(const Ranking& ranking, const Scene& scene) {
  const Ranking collected = asCollected(ranking, scene);
  const Value& deployment = scene.decision["deployment"];
  return deployment.isNumber() ? ranking.weightedTo(deployment.number(), collected.at(0).total()) : collected;
}

Outcome outcomeOf(Experiment& experiment, const Scene& scene) {
  const Contender contender = contenderOf(experiment, scene);
  return isTuned(scene.decision) ? contender.tunedOn(*experiment.validated(scene), scene)
                                 : contender.at(scene.decision.number("threshold"));
}

Results resultsOf(Experiment& experiment, const Scene& scene) {
  const Scene plain = withoutResampling(scene);
  Results results{.treatment = outcomeOf(experiment, scene)};
  const Contender baseline = contenderOf(experiment, plain);
  results.baseline = baseline.at(isTuned(scene.decision) ? 0.5 : scene.decision.number("threshold"));
  results.tunedBaseline = baseline.tunedOn(*experiment.validated(plain), plain);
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

}  // namespace skewlab
