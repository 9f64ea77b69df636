#include <algorithm>
#include <cmath>
#include <skewlab/experiment/bands.hpp>
#include <skewlab/experiment/variants.hpp>
#include <skewlab/metrics/guides.hpp>

namespace skewlab {
namespace {

constexpr int kPlaces = 100;

/// The rows are redrawn only after they are scored. Copies among the training rows would be each
/// other's neighbours, and so make another pipeline of it.
/// `units` has for each row the number of the group that it is drawn with.
Ranking bootstrapped(const Predictions& predictions, const Rows& units, Random random) {
  constexpr Label kWeightless = 2;
  const bool weighted = predictions.weights.size() > 0;
  // A unit with any of the minority is drawn among its like, so that no sample lacks that class.
  Labels kinds(std::ranges::max(units) + 1, kWeightless);
  for (int row = 0; row < count(units); ++row) {
    if (weighted && predictions.weights[row] == 0) continue;
    if (kinds[units[row]] != kMinority) kinds[units[row]] = predictions.y[row];
  }
  Vector draws = Vector::Zero(count(kinds));
  for (const Label kind : {kMajority, kMinority}) {
    const Rows alike = rowsOf(kinds, kind);
    for (int left = count(alike); left > 0; --left) ++draws[alike[random.below(count(alike))]];
  }
  Vector weights = draws(units);
  if (weighted) weights *= predictions.weights;
  return {predictions.y, predictions.scores, weights};
}

/// For the test rows, split after split: their groups, or else each row by itself.
Rows unitsOf(const Scene& scene, const std::vector<Split>& splits) {
  const bool grouped = scene.table && !scene.table->table->groups.empty() && splitRuleOf(scene) != "folds";
  Rows units;
  for (const Split& split : splits) {
    for (const int row : split.test.numbers()) {
      units.push_back(grouped ? scene.table->table->groups[row] : count(units));
    }
  }
  return units;
}

Ranking withOtherLuck(Experiment& experiment, const Scene& scene, const Scene& other) {
  // Its own, so that the scene's stages stay cached.
  Experiment spare;
  std::vector<Split> splits = experiment.source(scene.shape ? scene : other)->splits();
  if (scene.shape) splits.front().train = spare.trainingSample(other);
  const Predictions all = pooled(Evaluator().evaluate(Pipeline(other), splits));
  return scene.shape ? Ranking(all.y, all.scores, all.weights)
                     : bootstrapped(all, unitsOf(scene, splits), Streams(other.seed).heldOut("test"));
}

CurveHeights heightsOf(const Ranking& ranking, const CurveBand& band) {
  CurveHeights heights{band.fpr, band.recall, rocAuc(ranking), averagePrecision(ranking)};
  for (double& place : heights.tpr) place = recallAt(ranking, place);
  for (double& place : heights.precision) place = precisionAt(ranking, place);
  return heights;
}

void widen(CurveBand& band, const CurveHeights& sample) {
  auto& [fpr, recall, low, high, samples, notes] = band;
  if (samples++ == 0) low = high = sample;
  low = {low.tpr.min(sample.tpr), low.precision.min(sample.precision), std::min(low.rocAuc, sample.rocAuc),
         std::min(low.averagePrecision, sample.averagePrecision)};
  high = {high.tpr.max(sample.tpr), high.precision.max(sample.precision),
          std::max(high.rocAuc, sample.rocAuc), std::max(high.averagePrecision, sample.averagePrecision)};
}

}  // namespace

CurveBand bandOf(Experiment& experiment, const Scene& scene) {
  CurveBand band{.fpr = Vector(kPlaces + 1), .recall = Vector(kPlaces)};
  for (int i = 0; i <= kPlaces; ++i) band.fpr[i] = std::pow(1.0 * i / kPlaces, 3);
  for (int i = 0; i < kPlaces; ++i) band.recall[i] = (i + 1.0) / kPlaces;
  for (int repeat = 1; repeat <= kBandSamples; ++repeat) {
    try {
      const Ranking ranking = withOtherLuck(experiment, scene, repeated(scene, repeat));
      widen(band, heightsOf(weightingOf(scene).applyTo(ranking), band));
    } catch (const Error&) {
      if (repeat == kBandSamples && band.samples == 0) throw;
    }
  }
  if (band.samples < kBandSamples) {
    band.notes.push_back(
        {"thin-band",
         "The pipeline failed on {failed} of the {samples} samples, which the band leaves out.",
         {{"failed", kBandSamples - band.samples}, {"samples", kBandSamples}}});
  }
  return band;
}

}  // namespace skewlab
