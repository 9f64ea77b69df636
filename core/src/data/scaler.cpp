#include <cmath>
#include <limits>
#include <skewlab/data/scaler.hpp>

namespace skewlab {

void Scaler::standardise(Matrix& x) const {
  if (empty()) return;
  for (auto row : x.rowwise()) row.array() = (row.array() - means.transpose()) / deviations.transpose();
}

void Scaler::restore(Matrix& x) const {
  if (empty()) return;
  for (auto row : x.rowwise()) row.array() = row.array() * deviations.transpose() + means.transpose();
}

Scaler scalerOf(const Matrix& x) {
  const auto rows = static_cast<double>(x.rows());
  Vector means = Vector::Zero(x.cols());
  Vector deviations = means;
  for (const auto row : x.rowwise()) means += row.array().transpose();
  means /= rows;
  for (const auto row : x.rowwise()) deviations += (row.array().transpose() - means).square();
  for (int feature = 0; feature < x.cols(); ++feature) {
    const double deviation = std::sqrt(deviations[feature] / rows);
    // What the rounding of the mean can leave in a constant feature.
    const double rounding = rows * std::numeric_limits<double>::epsilon() * std::abs(means[feature]);
    deviations[feature] = deviation > rounding ? deviation : 1;
  }
  return {means, deviations};
}

}  // namespace skewlab
