#include <skewlab/data/checks.hpp>
#include <skewlab/metrics/decision.hpp>
#include <skewlab/metrics/diagnostic.hpp>

namespace skewlab {
namespace {

void checkCounts(std::span<const BandCounts> bands) {
  BandCounts all;
  for (int band = 0; band < count(bands); ++band) {
    for (const double value : {bands[band].positive, bands[band].negative}) {
      if (value >= 0 && value <= kMaxMagnitude) continue;
      fail("bad-count", "bands[{band}] has a count of {value}. Counts must be from 0 to {limit}.",
           {{"band", band}, {"value", value}, {"limit", kMaxMagnitude}});
    }
    all = {all.positive + bands[band].positive, all.negative + bands[band].negative};
  }
  if (all.positive > 0 && all.negative > 0) return;
  fail("empty-column", "bands needs both kinds of case, but has {positive} positive and {negative} negative.",
       {{"positive", all.positive}, {"negative", all.negative}});
}

/// Each cell is one weighted row, and band n has the score -n.
Ranking rankingOf(std::span<const BandCounts> bands) {
  Labels y(2 * bands.size());
  Vector scores(count(y));
  Vector weights(count(y));
  for (int row = 0; row < count(y); ++row) {
    const int band = row / 2;
    y[row] = row % 2;
    scores[row] = -band;
    weights[row] = y[row] == kMinority ? bands[band].positive : bands[band].negative;
  }
  return {y, scores, weights};
}

}  // namespace

Diagnosis diagnose(std::span<const BandCounts> bands, const Settings& decision) {
  checkCounts(bands);
  Diagnosis diagnosis{atDeployment(rankingOf(bands), decision)};
  Confusion above = diagnosis.ranking.at(0);
  for (int band = 0; band < count(bands); ++band) {
    const Confusion cells = diagnosis.ranking.flagging(-band);
    const double positive = cells.tp - above.tp;
    const double negative = cells.fp - above.fp;
    const double ratio = positive / (cells.tp + cells.fn) / (negative / (cells.fp + cells.tn));
    diagnosis.bands.push_back({ratio, positive / (positive + negative), cells});
    above = cells;
  }
  return diagnosis;
}

}  // namespace skewlab
