#include <algorithm>
#include <cmath>
#include <skewlab/metrics/curves.hpp>

namespace skewlab {
namespace {

Curve curveAt(const Ranking& ranking, const Rows& cuts) {
  const std::vector<double> blank(cuts.size());
  Curve curve{blank, blank, blank, blank};
  const Confusion all = ranking.at(ranking.cuts() - 1);
  for (int i = 0; i < count(cuts); ++i) {
    const Confusion cells = ranking.at(cuts[i]);
    curve.thresholds[i] = ranking.threshold(cuts[i]);
    curve.fpr[i] = cells.fp / all.fp;
    curve.tpr[i] = cells.tp / all.tp;
    curve.precision[i] = cells.precision();
  }
  return curve;
}

}  // namespace

Curve curveOf(const Ranking& ranking) {
  return curveAt(ranking, sequence(ranking.cuts()));
}

Curve thinnedCurveOf(const Ranking& ranking, int pixels) {
  const int last = ranking.cuts() - 1;
  const Confusion all = ranking.at(last);
  const double pixel = 1.0 / pixels;
  Rows kept{0, 1};
  Confusion from = ranking.at(1);
  for (int cut = 2; cut <= last; ++cut) {
    // Looking one cut ahead keeps both ends of every jump. The second test serves a logarithmic axis.
    const Confusion to = ranking.at(std::min(cut + 1, last));
    if (cut == last || to.fp - from.fp > pixel * all.fp || to.fp > from.fp * (1 + 20 * pixel) ||
        to.tp - from.tp > pixel * all.tp || std::abs(to.precision() - from.precision()) > pixel) {
      kept.push_back(cut);
      from = ranking.at(cut);
    }
  }
  return curveAt(ranking, kept);
}

double rocAuc(const Ranking& ranking) {
  double area = 0;
  Confusion before = ranking.at(0);
  for (int cut = 1; cut < ranking.cuts(); ++cut) {
    const Confusion cells = ranking.at(cut);
    area += (cells.fp - before.fp) * (cells.tp + before.tp);
    before = cells;
  }
  return std::min(1.0, area / (2 * before.tp * before.fp));
}

double averagePrecision(const Ranking& ranking) {
  double area = 0;
  double found = 0;
  for (int cut = 1; cut < ranking.cuts(); ++cut) {
    const Confusion cells = ranking.at(cut);
    area += (cells.tp - found) * cells.precision();
    found = cells.tp;
  }
  return std::min(1.0, area / found);
}

Histogram histogramOf(const Ranking& ranking, int bins) {
  Histogram histogram{std::vector<double>(bins), std::vector<double>(bins)};
  Confusion above = ranking.at(0);
  for (int bin = bins - 1; bin >= 0; --bin) {
    const Confusion cells = ranking.at(ranking.cutAt(1.0 * bin / bins));
    histogram.minority[bin] = cells.recall() - above.recall();
    histogram.majority[bin] = cells.falsePositiveRate() - above.falsePositiveRate();
    above = cells;
  }
  return histogram;
}

}  // namespace skewlab
