#include <cmath>
#include <skewlab/data/sorting.hpp>
#include <skewlab/experiment/bands.hpp>
#include <skewlab/experiment/results.hpp>
#include <skewlab/experiment/variants.hpp>
#include <skewlab/metrics/guides.hpp>

namespace skewlab {
namespace {

constexpr int kPlaces = 100;

/// Replaces each row by a random one of its class.
Rows redrawn(Rows rows, const Labels& y, Random& random) {
  std::array<Rows, 2> byClass;
  for (const int row : rows) byClass[y[row]].push_back(row);
  for (int& row : rows) row = byClass[y[row]][random.below(count(byClass[y[row]]))];
  return rows;
}

Ranking retrained(Experiment& experiment, const Scene& scene, const Scene& other) {
  const auto test = experiment.testRows(scene);
  Notes ignored;
  if (scene.shape) {
    return {test->y, fitPipeline(Experiment().training(other)->data, other).model->score(test->x, ignored)};
  }
  Random random = Streams(other.seed).training();
  if (scoreColumn(scene)) {
    const Rows rows = redrawn(sequence(test->rows()), test->y, random);
    return rankingOf(rows, *test, experiment.tested(scene)->scores);
  }
  Vector scores(test->rows());
  for (const Rows& fold : foldsOf(test->y, scene, kFolds, Streams(scene.seed).folds(), ignored)) {
    const Rows train = redrawn(allExcept(test->rows(), fold), test->y, random);
    scores(fold) = fitPipeline(select(*test, train), other).score(select(test->x, fold), ignored);
  }
  return {test->y, scores, test->weights};
}

Vector bandRates() {
  Vector rates(kPlaces + 1);
  for (int i = 0; i <= kPlaces; ++i) rates[i] = std::pow(1.0 * i / kPlaces, 3);
  return rates;
}

Vector bandRecalls() {
  Vector recalls(kPlaces);
  for (int i = 0; i < kPlaces; ++i) recalls[i] = (i + 1.0) / kPlaces;
  return recalls;
}

std::optional<BandSample> bandSample(Experiment& experiment, const Scene& scene, int index) {
  try {
    const Ranking ranking = asDeployed(retrained(experiment, scene, repeated(scene, index + 1)), scene);
    BandSample sample{bandRates(), bandRecalls(), rocAuc(ranking), averagePrecision(ranking)};
    for (double& place : sample.tpr) place = recallAt(ranking, place);
    for (double& place : sample.precision) place = precisionAt(ranking, place);
    return sample;
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

Band bandOf(Experiment& experiment, const Scene& scene) {
  std::vector<BandSample> samples;
  for (int index = 0; index < kBandSamples; ++index) {
    if (const auto sample = bandSample(experiment, scene, index)) samples.push_back(*sample);
  }
  if (samples.empty()) fail("no-band", "The pipeline failed on every other training sample.");
  Band band{bandRates(), bandRecalls(), samples.front(), samples.front(), count(samples)};
  std::vector<double> values(samples.size());
  const auto spread = [&](auto valueOf) {
    for (int i = 0; i < count(samples); ++i) values[i] = valueOf(samples[i]);
    const Rows order = sortedOrder(values);
    const int trimmed = count(order) / 20;
    valueOf(band.low) = values[order[trimmed]];
    valueOf(band.high) = values[order[count(order) - 1 - trimmed]];
  };
  for (int i = 0; i <= kPlaces; ++i) spread([i](auto& sample) -> decltype(auto) { return sample.tpr[i]; });
  for (int i = 0; i < kPlaces; ++i)
    spread([i](auto& sample) -> decltype(auto) { return sample.precision[i]; });
  spread([](auto& sample) -> auto& { return sample.rocAuc; });
  spread([](auto& sample) -> auto& { return sample.averagePrecision; });
  return band;
}

}  // namespace skewlab
