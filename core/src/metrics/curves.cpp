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

Curve cornersOf(const Ranking& ranking) {
  const int last = ranking.cuts() - 1;
  Rows kept{0};
  for (int cut = 1; cut <= last; ++cut) {
    if (cut == last || ranking.at(cut - 1).tp != ranking.at(cut + 1).tp) kept.push_back(cut);
  }
  return curveAt(ranking, kept);
}

Rows visibleCuts(const Ranking& ranking) {
  constexpr double kPixel = 1.0 / 300;
  const int last = ranking.cuts() - 1;
  const Confusion all = ranking.at(last);
  Rows kept{0, 1};
  Confusion from = ranking.at(1);
  for (int cut = 2; cut <= last; ++cut) {
    // Looking one cut ahead keeps both ends of every jump. The second test serves a logarithmic axis.
    const Confusion to = ranking.at(std::min(cut + 1, last));
    if (cut == last || to.fp - from.fp > kPixel * all.fp || to.fp > from.fp * (1 + 20 * kPixel) ||
        to.tp - from.tp > kPixel * all.tp || std::abs(to.precision() - from.precision()) > kPixel) {
      kept.push_back(cut);
      from = ranking.at(cut);
    }
  }
  return kept;
}

Curve thinnedCurveOf(const Ranking& ranking) {
  return curveAt(ranking, visibleCuts(ranking));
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

std::string gradeOf(double rocAuc) {
  // An area of exactly 0.8 may have been summed to just under it.
  const int tenths = static_cast<int>(10 * rocAuc + 1e-9);
  return {"FFFFFFDCBAA"[tenths]};
}

bool hasProbabilities(const Ranking& ranking) {
  return ranking.threshold(ranking.cuts() - 1) >= 0 && ranking.threshold(1) <= 1;
}

Span spanOf(const Ranking& ranking) {
  if (hasProbabilities(ranking)) return {};
  int first = 1;
  int last = ranking.cuts() - 1;
  while (first <= last && std::isinf(ranking.threshold(first))) ++first;
  if (first > last) return {};
  if (std::isinf(ranking.threshold(last))) --last;
  const double least = ranking.threshold(last);
  const double greatest = ranking.threshold(first);
  return least < greatest ? Span{least, greatest} : Span{std::min(least, 0.0), std::max(greatest, 0.0)};
}

Histogram histogramOf(const Ranking& ranking, int bins) {
  const auto [from, to] = spanOf(ranking);
  Histogram histogram{from, to, std::vector<double>(bins), std::vector<double>(bins)};
  Confusion above = ranking.at(0);
  for (int bin = bins - 1; bin >= 0; --bin) {
    const Confusion cells =
        bin == 0 ? ranking.at(ranking.cuts() - 1) : ranking.flagging(std::lerp(from, to, 1.0 * bin / bins));
    histogram.minority[bin] = cells.recall() - above.recall();
    histogram.majority[bin] = cells.falsePositiveRate() - above.falsePositiveRate();
    above = cells;
  }
  return histogram;
}

}  // namespace skewlab
