#pragma once

#include <skewlab/data/dataset.hpp>

namespace skewlab {

/// The positions of `values` from least to greatest. Equal values keep their order. No NaN.
Rows sortedOrder(std::span<const double> values);

}  // namespace skewlab
