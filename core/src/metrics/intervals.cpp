#include <cmath>
#include <limits>
#include <numbers>
#include <skewlab/metrics/intervals.hpp>

namespace skewlab {
namespace {

/// P(|T| < sqrt(degrees) tan(angle)), by the finite series for whole degrees of freedom.
double probabilityWithin(double angle, int degrees) {
  const bool odd = degrees % 2 == 1;
  const double cosine = std::cos(angle);
  double term = odd ? cosine : 1;
  double sum = 0;
  for (int power = odd ? 1 : 0; power <= degrees - 2; power += 2) {
    sum += term;
    term *= cosine * cosine * (power + 1) / (power + 2);
  }
  sum *= std::sin(angle);
  return odd ? (angle + sum) * 2 / std::numbers::pi : sum;
}

}  // namespace

double criticalT(int degrees) {
  double low = 0;
  double high = std::numbers::pi / 2;
  while (high - low > 1e-13) {
    const double middle = (low + high) / 2;
    (probabilityWithin(middle, degrees) < 0.95 ? low : high) = middle;
  }
  return std::sqrt(degrees) * std::sin(low) / std::cos(low);
}

Estimate estimateOf(std::span<const double> values, double overlap) {
  int splits = 0;
  double mean = 0;
  double squares = 0;
  // Welford's update, under which equal values have exactly their own mean and no spread.
  for (const double value : values) {
    if (!std::isfinite(value)) continue;
    const double step = value - mean;
    mean += step / ++splits;
    squares += step * (value - mean);
  }
  constexpr double kUndefined = std::numeric_limits<double>::quiet_NaN();
  if (splits < 2) return {splits == 1 ? mean : kUndefined, kUndefined, kUndefined, splits};
  const double margin = criticalT(splits - 1) * std::sqrt(squares / (splits - 1) * (1.0 / splits + overlap));
  return {mean, mean - margin, mean + margin, splits};
}

}  // namespace skewlab
