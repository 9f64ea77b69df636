#pragma once

#include <skewlab/data/dataset.hpp>
#include <skewlab/data/note.hpp>

namespace skewlab {

inline constexpr int kMaxRows = 4'000'000;
inline constexpr int kMaxFeatures = 1'000;
/// Rows times features.
inline constexpr int kMaxValues = 40'000'000;
/// Once each level of a category is a feature.
inline constexpr int kMaxOneHotFeatures = 2 * kMaxFeatures;
inline constexpr int kMaxOneHotValues = 2 * kMaxValues;
/// Below this, no squared distance or variance can overflow.
inline constexpr double kMaxMagnitude = 1e100;

Note badValue(std::string_view name, double value, int row, int feature);

// Each check throws an Error that calls the input `name`.

void checkSize(std::string_view name, double rows, double features);
/// That `values` numbers make whole rows of `features`, within the limits.
void checkLayout(std::string_view name, double values, double features);
/// From 1 to `limit` of them.
void checkItems(std::string_view name, int items, int limit);
void checkLength(std::string_view name, Eigen::Index length, Eigen::Index rows);
void checkFeatures(std::string_view name, const Matrix& x);
/// Only 0 and 1, and both of them.
void checkLabels(std::string_view name, const Labels& y);
/// None, or one a row, not negative, with some weight in each class.
void checkWeights(std::string_view name, const Vector& weights, const Labels& y);
void checkDataset(std::string_view name, const Dataset& data);

}  // namespace skewlab
