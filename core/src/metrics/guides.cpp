#include <algorithm>
#include <cmath>
#include <skewlab/metrics/guides.hpp>

namespace skewlab {
namespace {

struct RocPoint {
  double fpr;
  double tpr;
};

RocPoint rocPointOf(const Confusion& cells) {
  return {cells.falsePositiveRate(), cells.recall()};
}

/// The last cut at which `holds` is true. It must be true at cut 0, and never again once false.
template <typename Condition>
int lastCutWhere(const Ranking& ranking, Condition holds) {
  int low = 0;
  int high = ranking.cuts();
  while (high - low > 1) {
    const int middle = (low + high) / 2;
    (holds(rocPointOf(ranking.at(middle))) ? low : high) = middle;
  }
  return low;
}

/// The last point of the ROC curve at which fpr + tprWeight x tpr has this value.
RocPoint pointWhere(const Ranking& ranking, double tprWeight, double value) {
  const auto place = [&](RocPoint point) { return point.fpr + tprWeight * point.tpr; };
  const int cut = lastCutWhere(ranking, [&](RocPoint point) { return place(point) <= value; });
  const RocPoint from = rocPointOf(ranking.at(cut));
  if (cut == ranking.cuts() - 1) return from;
  const RocPoint to = rocPointOf(ranking.at(cut + 1));
  const double part = (value - place(from)) / (place(to) - place(from));
  return {std::lerp(from.fpr, to.fpr, part), std::lerp(from.tpr, to.tpr, part)};
}

}  // namespace

double recallAt(const Ranking& ranking, double falsePositiveRate) {
  return pointWhere(ranking, 0, falsePositiveRate).tpr;
}

double precisionAt(const Ranking& ranking, double recall) {
  // Weighting rounds, and must not make a recall that is reached exactly fall short.
  const int before = lastCutWhere(ranking, [&](RocPoint point) { return point.tpr < recall - 1e-12; });
  return ranking.at(before + 1).precision();
}

double tangentSlope(const Ranking& ranking, const Confusion& point) {
  // On a curve that is 2 long when measured along the axes.
  constexpr double kReach = 0.06;
  const double middle = point.falsePositiveRate() + point.recall();
  const RocPoint from = pointWhere(ranking, 1, std::max(0.0, middle - kReach));
  const RocPoint to = pointWhere(ranking, 1, middle + kReach);
  return (to.tpr - from.tpr) / (to.fpr - from.fpr);
}

double equalCostSlope(double prevalence, const Stakes& stakes) {
  return stakes.falseAlarmCost * (1 - prevalence) / (stakes.missCost * prevalence);
}

Contour equalF1(double f1) {
  constexpr int kSteps = 40;
  // F1 is the harmonic mean, so 1/recall + 1/precision is the same all along.
  const double sum = 2 / f1;
  Contour contour{.f1 = f1};
  for (int step = 0; step <= kSteps; ++step) {
    const double inverseRecall = std::lerp(sum - 1, 1.0, 1.0 * step / kSteps);
    contour.recall.push_back(1 / inverseRecall);
    contour.precision.push_back(1 / (sum - inverseRecall));
  }
  return contour;
}

}  // namespace skewlab
