#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <skewlab/data/portable_math.hpp>
#include <span>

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

void exponentiate(Eigen::ArrayXd& values) {
  // Adding this leaves the nearest whole number in the low bits. ln 2 is split so that n ln 2 is exact.
  constexpr double kShift = 0x1.8p52;
  constexpr double kLn2High = 0x1.62e42fefa38p-1;
  constexpr double kLn2Low = 0x1.ef35793c7673p-45;
  for (double& value : std::span(values.data(), values.size())) {
    const double x = std::min(std::max(value, -708.0), 708.0);
    const double shifted = x * std::numbers::log2e + kShift;
    const double n = shifted - kShift;
    const double r = (x - n * kLn2High) - n * kLn2Low;
    // The Padé approximant of order 6, which for |r| < 0.35 errs by less than rounding does.
    const double square = r * r;
    const double even = 665280 + square * (75600 + square * (840 + square));
    const double odd = r * (332640 + square * (10080 + square * 42));
    const double power = std::bit_cast<double>((std::bit_cast<std::uint64_t>(shifted) + 1023) << 52);
    value = (even + odd) / (even - odd) * power;
  }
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
