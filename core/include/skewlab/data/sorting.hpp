#pragma once

#include <skewlab/data/dataset.hpp>

namespace skewlab {

/// The positions of `values` from least to greatest. Equal values keep their order. No NaN.
Rows sortedOrder(std::span<const double> values);

/// The middle one of at least one value; of two, the greater.
inline double median(std::span<const double> values) {
  return values[sortedOrder(values)[values.size() / 2]];
}

/// The same; of two, their mean.
double interpolatedMedian(std::vector<double> values);

}  // namespace skewlab
