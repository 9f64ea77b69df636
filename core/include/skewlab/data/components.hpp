#pragma once

#include <array>
#include <skewlab/data/dataset.hpp>

namespace skewlab {

/// The two directions in which standardised rows vary most.
struct Components {
  /// Two rows of unit length, each with its largest entry positive. A row is 0 where no variance is left.
  Matrix directions;
  /// Each one's share of the total variance.
  std::array<double, 2> explained{};
};

Components principalComponents(const Matrix& standardised);

}  // namespace skewlab
