#include <algorithm>
#include <array>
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
  // V8 makes each SIMD constant anew on every pass of a loop, unless it has come from memory.
  static volatile const double kOne = 1;
  const double one = kOne;
  const double limit = 708 * one;
  const double log2e = std::numbers::log2e * one;
  // Adding this leaves the nearest whole number, plus the exponent's bias, in the low bits.
  const double shift = (0x1.8p52 + 1023) * one;
  // ln 2, split so that n times the first part is exact.
  const double ln2High = 0x1.62e42fefa38p-1 * one;  // NOLINT(modernize-use-std-numbers)
  const double ln2Low = 0x1.ef35793c7673p-45 * one;
  // The Padé approximant of order 6, which for |r| < 0.35 errs by less than rounding does.
  const std::array terms{665280 * one, 332640 * one, 75600 * one, 10080 * one, 840 * one, 42 * one};
  for (double& value : std::span(values.data(), values.size())) {
    const double x = std::min(std::max(value, -limit), limit);
    const double shifted = x * log2e + shift;
    const double n = shifted - shift;
    const double r = (x - n * ln2High) - n * ln2Low;
    const double square = r * r;
    const double even = terms[0] + square * (terms[2] + square * (terms[4] + square));
    const double odd = r * (terms[1] + square * (terms[3] + square * terms[5]));
    value = (even + odd) / (even - odd) * std::bit_cast<double>(std::bit_cast<std::uint64_t>(shifted) << 52);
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
