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
/// Without the points inside a run of majority rows, which change neither area.
Curve cornersOf(const Ranking& ranking);
/// The cuts that a chart can tell apart.
Rows visibleCuts(const Ranking& ranking);
/// Only the points at those cuts.
Curve thinnedCurveOf(const Ranking& ranking);

/// By trapezoids.
double rocAuc(const Ranking& ranking);
/// By steps: each gain in recall counts at the precision that it was reached with.
double averagePrecision(const Ranking& ranking);
/// The customary letter: A from 0.9, B from 0.8, C from 0.7, D from 0.6, else F.
std::string gradeOf(double rocAuc);

struct Span {
  double from = 0;
  double to = 1;
};

/// Whether every score lies in [0, 1].
bool hasProbabilities(const Ranking& ranking);
/// 0 to 1 for such scores, else the least to the greatest. Never empty.
Span spanOf(const Ranking& ranking);

/// The share of each class in equal bins of the scores' span.
struct Histogram {
  double from = 0;
  double to = 1;
  std::vector<double> minority;
  std::vector<double> majority;
};

Histogram histogramOf(const Ranking& ranking, int bins);

}  // namespace skewlab
