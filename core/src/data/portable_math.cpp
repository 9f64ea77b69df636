#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <skewlab/data/portable_math.hpp>

namespace skewlab::portable {

double log(double x) {
  // x = 2^exponent * m, with m within a factor of sqrt(2) of 1.
  const auto bits = std::bit_cast<std::int64_t>(x);
  const std::int64_t exponent = (bits - std::bit_cast<std::int64_t>(std::numbers::sqrt2 / 2)) >> 52;
  const auto m = std::bit_cast<double>(bits - (exponent << 52));
  // ln m = 2 (z + z^3/3 + z^5/5 + ...)
  const double z = (m - 1) / (m + 1);
  double series = 0;
  for (int power = 19; power > 0; power -= 2) series = series * (z * z) + 1.0 / power;
  return 2 * z * series + static_cast<double>(exponent) * std::numbers::ln2;
}

Eigen::Vector2d direction(double turns) {
  // The series of exp(i angle), in which each term is a quarter turn on from the last.
  const double angle = 2 * std::numbers::pi * (turns - std::round(turns));
  Eigen::Vector2d term(1, 0);
  Eigen::Vector2d sum = term;
  for (int n = 1; n <= 30; ++n) {
    term = Eigen::Vector2d(-term.y(), term.x()) * (angle / n);
    sum += term;
  }
  return sum;
}

}  // namespace skewlab::portable
