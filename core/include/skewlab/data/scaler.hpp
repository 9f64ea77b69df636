#pragma once

#include <skewlab/data/dataset.hpp>

namespace skewlab {

/// Standardises features by the means and standard deviations of the rows that it was made from.
/// A constant feature is only centred. An empty scaler changes nothing.
struct Scaler {
  Vector means;
  Vector deviations;

  bool empty() const { return means.size() == 0; }
  void standardise(Matrix& x) const;
  void restore(Matrix& x) const;
};

Scaler scalerOf(const Matrix& x);

}  // namespace skewlab
