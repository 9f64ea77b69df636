#include <algorithm>
#include <array>
#include <cmath>
#include <skewlab/metrics/rounding.hpp>

namespace skewlab {
namespace {

constexpr int kMostDecimals = 6;

double roundTo(double value, double decimals) {
  const double unit = std::pow(10, decimals);
  return std::round(value * unit) / unit;
}

Confusion rounded(const Confusion& cells, int decimals) {
  const auto round = [&](double value) { return roundTo(value, decimals); };
  const double minority = round(cells.tp + cells.fn);
  const double majority = round(round(cells.total()) - minority);
  const double found = round(cells.tp);
  const double falseAlarms = std::min(round(cells.fp), majority);
  return {found, falseAlarms, round(minority - found), round(majority - falseAlarms)};
}

/// Whether both read the same with this many decimals, and with this many significant digits.
bool readAlike(double value, double other, int digits) {
  if (!std::isfinite(value) || value == 0) return value == other || (std::isnan(value) && std::isnan(other));
  const auto agreeTo = [&](double decimals) { return roundTo(value, decimals) == roundTo(other, decimals); };
  const double significant = digits - 1 - std::floor(std::log10(std::abs(value)));
  if (value > 1) return agreeTo(std::max(significant, 0.0));
  // A value just short of 1 is shown with the first digit of what it lacks.
  const double lacking = value < 1 ? -std::floor(std::log10(1 - value)) : 0;
  return agreeTo(digits) && agreeTo(significant) && (lacking <= digits || agreeTo(lacking));
}

}  // namespace

RoundedConfusion forHandCalculation(const Confusion& cells, const Stakes& stakes, const Measure* also) {
  static const std::array summary{&chooseMeasure("precision"), &chooseMeasure("falseDiscoveryRate"),
                                  &chooseMeasure("recall"), &chooseMeasure("falsePositiveRate"),
                                  &chooseMeasure("f1")};
  for (int decimals = 0;; ++decimals) {
    const Confusion shown = rounded(cells, decimals);
    const auto follows = [&](const Measure* measure, int digits) {
      return readAlike(measure->ofMatrix(cells, stakes), measure->ofMatrix(shown, stakes), digits);
    };
    const bool enough = std::ranges::all_of(summary, [&](const Measure* each) { return follows(each, 2); }) &&
                        (also == nullptr || follows(also, 3));
    if (enough || decimals == kMostDecimals) return {shown, decimals};
  }
}

Confusion inWholeCases(const Confusion& cells, int cases) {
  // Rounding the classes first keeps their sizes still while a threshold moves.
  const double minority = std::round(cases * cells.prevalence());
  const double majority = cases - minority;
  const double found = std::round(minority * cells.recall());
  const double falseAlarms = std::round(majority * cells.falsePositiveRate());
  return {found, falseAlarms, minority - found, majority - falseAlarms};
}

}  // namespace skewlab
