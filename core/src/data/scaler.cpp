#include <cmath>
#include <limits>
#include <skewlab/data/scaler.hpp>

namespace skewlab {

Scaler scalerOf(const Matrix& x, const Vector& fills) {
  const auto rows = static_cast<double>(x.rows());
  Vector means = Vector::Zero(x.cols());
  Vector deviations = means;
  const auto forEachValue = [&](auto use) {
    for (const auto row : x.rowwise()) {
      for (int i = 0; i < x.cols(); ++i) use(i, std::isfinite(row[i]) ? row[i] : fills[i]);
    }
  };
  forEachValue([&](int i, double value) { means[i] += value; });
  means /= rows;
  forEachValue([&](int i, double value) { deviations[i] += (value - means[i]) * (value - means[i]); });
  for (int feature = 0; feature < x.cols(); ++feature) {
    const double deviation = std::sqrt(deviations[feature] / rows);
    // What the rounding of the mean can leave in a constant feature.
    const double rounding = rows * std::numeric_limits<double>::epsilon() * std::abs(means[feature]);
    deviations[feature] = deviation > rounding ? deviation : 1;
  }
  return {means, deviations};
}

}  // namespace skewlab
