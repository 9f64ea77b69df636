#include <algorithm>
#include <array>
#include <cmath>
#include <skewlab/data/checks.hpp>
#include <skewlab/data/note.hpp>

namespace skewlab {

void checkSize(std::string_view name, double rows, double features) {
  if (rows <= kMaxRows && features <= kMaxFeatures && rows * features <= kMaxValues) return;
  fail("too-large",
       "{name} would have {rows} rows of {features} features. The limits are {maxRows} rows, "
       "{maxFeatures} features and {maxValues} values in all.",
       {{"name", std::string(name)},
        {"rows", rows},
        {"features", features},
        {"maxRows", kMaxRows},
        {"maxFeatures", kMaxFeatures},
        {"maxValues", kMaxValues}});
}

void checkLayout(std::string_view name, double values, double features) {
  if (features < 1 || features != std::floor(features)) {
    fail("bad-feature-count", "{name}.features must be a whole number of 1 or more, not {features}.",
         {{"name", std::string(name)}, {"features", features}});
  }
  if (std::fmod(values, features) != 0) {
    fail("ragged-rows",
         "{name}.x has length {length}, which is not a multiple of {name}.features, {features}.",
         {{"name", std::string(name)}, {"length", values}, {"features", features}});
  }
  checkSize(name, values / features, features);
}

void checkItems(std::string_view name, int items, int limit) {
  if (items >= 1 && items <= limit) return;
  fail("bad-item-count", "{name} has {count} items, and needs from 1 to {limit}.",
       {{"name", std::string(name)}, {"count", items}, {"limit", limit}});
}

void checkLength(std::string_view name, Eigen::Index length, Eigen::Index rows) {
  if (length == rows) return;
  fail("length-mismatch", "{name} has length {length}, but needs one value for each of the {rows} rows.",
       {{"name", std::string(name)}, {"length", length}, {"rows", rows}});
}

Note badValue(std::string_view name, double value, int row, int feature) {
  return {"bad-value",
          "{name} has {value} at row {row}, feature {feature}. Values must be finite, within ±{limit}.",
          {{"name", std::string(name)},
           {"value", value},
           {"row", row},
           {"feature", feature},
           {"limit", kMaxMagnitude}}};
}

void checkFeatures(std::string_view name, const Matrix& x) {
  const std::span values(x.data(), x.size());
  const auto bad = [](double value) { return !(std::abs(value) <= kMaxMagnitude); };
  // Counting has no early exit, so it vectorises.
  if (std::ranges::count_if(values, bad) == 0) return;
  const auto at = std::ranges::find_if(values, bad) - values.begin();
  throw Error(badValue(name, values[at], static_cast<int>(at / x.cols()), static_cast<int>(at % x.cols())));
}

void checkLabels(std::string_view name, const Labels& y) {
  const int minority = countOf(y, kMinority);
  const int majority = countOf(y, kMajority);
  if (minority + majority < count(y)) {
    const auto row = std::ranges::find_if(y, [](Label label) { return label > kMinority; }) - y.begin();
    fail("bad-label", "{name} must hold 0 (majority) or 1 (minority), and row {row} has neither.",
         {{"name", std::string(name)}, {"row", row}});
  }
  if (minority == 0 || majority == 0) {
    fail("one-class",
         "{name} needs both classes, but has {minority} minority (1) and {majority} majority (0) rows.",
         {{"name", std::string(name)}, {"minority", minority}, {"majority", majority}});
  }
}

void checkWeights(std::string_view name, const Vector& weights, const Labels& y) {
  if (weights.size() == 0) return;
  checkLength(name, weights.size(), count(y));
  std::array<double, 2> totals{};
  for (int row = 0; row < count(y); ++row) {
    if (std::isnan(weights[row]) || weights[row] < 0 || weights[row] > kMaxMagnitude) {
      fail("bad-weight", "{name} has {value} at row {row}. Weights must be from 0 to {limit}.",
           {{"name", std::string(name)}, {"value", weights[row]}, {"row", row}, {"limit", kMaxMagnitude}});
    }
    totals[y[row]] += weights[row];
  }
  if (totals[kMajority] == 0 || totals[kMinority] == 0) {
    fail("weightless-class", "{name} is 0 for a whole class. Both classes need some weight.",
         {{"name", std::string(name)}});
  }
}

void checkDataset(std::string_view name, const Dataset& data) {
  const std::string owner(name);
  checkLayout(name, static_cast<double>(data.x.size()), data.features());
  checkLength(owner + ".y", count(data.y), data.rows());
  checkFeatures(owner + ".x", data.x);
  checkLabels(owner + ".y", data.y);
  checkWeights(owner + ".weights", data.weights, data.y);
}

}  // namespace skewlab
