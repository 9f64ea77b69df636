#include <algorithm>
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

/// A difference that only rounding made can be the same on every split, and must not count as clear.
constexpr double kRounding = 1e-10;

struct Moments {
  double mean = 0;
  /// Of the deviations from the mean, summed.
  double squares = 0;
};

/// By Welford's update, under which equal values have exactly their own mean and no spread.
Moments momentsOf(const std::vector<double>& values) {
  Moments moments;
  int seen = 0;
  for (const double value : values) {
    const double step = value - moments.mean;
    moments.mean += step / ++seen;
    moments.squares += step * (value - moments.mean);
  }
  return moments;
}

/// A rule that mostly flags every row, or none, gives one value again and again, and now and then one
/// far from it. The spread of a few splits then says nothing about the mean.
bool areMostlyTied(const std::vector<double>& values) {
  return std::ranges::any_of(values, [&](double value) {
    const auto isTied = [&](double other) { return std::abs(other - value) <= kRounding; };
    const auto tied = static_cast<std::size_t>(std::ranges::count_if(values, isTied));
    return tied > 1 && 2 * tied >= values.size();
  });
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

void SplitValues::add(double ofSplit, double ofRepeat) {
  own.push_back(ofSplit);
  pooled.push_back(ofRepeat);
}

bool SplitValues::areAllZero() const {
  const auto isZero = [](double value) { return std::abs(value) <= kRounding; };
  return !own.empty() && std::ranges::all_of(own, isZero) && std::ranges::all_of(pooled, isZero);
}

Interval intervalOf(const SplitValues& values, double least, double greatest) {
  constexpr double kNone = std::numeric_limits<double>::quiet_NaN();
  const int splits = static_cast<int>(values.own.size());
  const Moments own = momentsOf(values.own);
  const double mean = momentsOf(values.pooled).mean;
  if (splits == 0 || !std::isfinite(own.mean + mean)) return {kNone, kNone, kNone, splits};
  if (splits == 1 || areMostlyTied(values.own)) return {mean, kNone, kNone, splits};
  // Other folds of the same rows steady the mean, but are no new evidence about the population.
  const int independent = values.folds > 1 ? values.folds : splits;
  const double overlap = values.folds > 1 ? 1.0 / (values.folds - 1) : 0;
  const double variance = own.squares / (splits - 1) * (1.0 / independent + overlap);
  const double margin = criticalT(independent - 1) * std::sqrt(variance);
  return {mean, std::max(mean - margin, least), std::min(mean + margin, greatest), splits};
}

bool differsFromZero(const SplitValues& values, const Interval& interval) {
  if (!std::isnan(interval.low)) return interval.low > 0 || interval.high < 0;
  // Six of one sign come by chance less than one time in twenty.
  constexpr int kLeastForSigns = 6;
  const double sign = std::copysign(1.0, interval.mean);
  return interval.splits >= kLeastForSigns && !std::isnan(interval.mean) &&
         std::ranges::all_of(values.own, [&](double value) { return sign * value > kRounding; });
}

}  // namespace skewlab
