// Lines that explain a point on the ROC and precision-recall curves.
#pragma once

#include <skewlab/metrics/ranking.hpp>

namespace skewlab {

/// The height of the ROC curve at a false positive rate. Where the curve is vertical, its top.
double recallAt(const Ranking& ranking, double falsePositiveRate);
/// The height of the precision-recall curve's step at a recall above 0.
double precisionAt(const Ranking& ranking, double recall);

/// The slope of the ROC curve around a point on it: the likelihood ratio of a score near that
/// threshold. A sample's curve is a staircase, so this is the slope of a short chord.
double tangentSlope(const Ranking& ranking, const Confusion& point);

/// The slope of the lines in ROC space along which total cost stays the same (Provost and Fawcett 2001).
double equalCostSlope(double prevalence, const Stakes& stakes);

/// The points of precision-recall space that have one F1.
struct Contour {
  double f1 = 0;
  std::vector<double> recall;
  std::vector<double> precision;
};

Contour equalF1(double f1);

}  // namespace skewlab
