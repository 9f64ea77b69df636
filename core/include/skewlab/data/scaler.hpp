#pragma once

#include <skewlab/data/dataset.hpp>

namespace skewlab {

/// What features are standardised by. A constant one has a deviation of 1, and so is only centred.
struct Scaler {
  Vector means;
  Vector deviations;

  bool empty() const { return means.size() == 0; }
};

/// A value that is not finite counts as its column's `fills`.
Scaler scalerOf(const Matrix& x, const Vector& fills);

}  // namespace skewlab
