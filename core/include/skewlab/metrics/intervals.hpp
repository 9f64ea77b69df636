#pragma once

#include <span>

namespace skewlab {

/// A mean with its 95% confidence interval. One value gives no interval, and none no mean: they are NaN.
struct Estimate {
  double mean = 0;
  double low = 0;
  double high = 0;
  /// How many values it rests on.
  int splits = 0;
};

/// Of one value for each split. Values that are not finite are left out.
/// Splits of one data set share rows, and so agree more than fresh samples would. `overlap`, the test
/// rows over the training rows, corrects for that (Nadeau and Bengio 2003). It is 0 for fresh samples.
Estimate estimateOf(std::span<const double> values, double overlap);

/// The t that Student's distribution exceeds, in either direction, with probability 0.05.
double criticalT(int degrees);

}  // namespace skewlab
