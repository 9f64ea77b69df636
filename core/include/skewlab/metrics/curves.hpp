#pragma once

#include <skewlab/metrics/ranking.hpp>

namespace skewlab {

/// The ROC and precision-recall curves, point for point. The first point flags nothing, so its
/// precision is NaN.
struct Curve {
  std::vector<double> thresholds;
  std::vector<double> fpr;
  std::vector<double> tpr;
  std::vector<double> precision;
};

Curve curveOf(const Ranking& ranking);
/// Only as many points as a chart `pixels` wide can show.
Curve thinnedCurveOf(const Ranking& ranking, int pixels);

/// By trapezoids.
double rocAuc(const Ranking& ranking);
/// By steps: each gain in recall counts at the precision that it was reached with.
double averagePrecision(const Ranking& ranking);

/// The share of each class in equal bins of [0, 1].
struct Histogram {
  std::vector<double> minority;
  std::vector<double> majority;
};

Histogram histogramOf(const Ranking& ranking, int bins);

}  // namespace skewlab
