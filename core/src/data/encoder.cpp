#include <algorithm>
#include <cmath>
#include <limits>
#include <skewlab/data/encoder.hpp>
#include <skewlab/data/sorting.hpp>

namespace skewlab {
namespace {

/// Stands for NaN, which cannot be sorted.
constexpr double kGap = std::numeric_limits<double>::infinity();

double sortable(double value) {
  return std::isfinite(value) ? value : kGap;
}

std::vector<double> valuesOf(const Matrix& x, int column) {
  return {x.col(column).begin(), x.col(column).end()};
}

}  // namespace

Category::Category(std::vector<double> values) {
  for (double& value : values) value = sortable(value);
  std::vector<double> distinct;
  std::vector<double> rarity;
  for (const int row : sortedOrder(values)) {
    if (distinct.empty() || values[row] != distinct.back()) {
      distinct.push_back(values[row]);
      rarity.push_back(0);
    }
    --rarity.back();
    if (values[row] != kGap) greatest_ = values[row];
  }
  Rows common = sortedOrder(rarity);
  const double mode = distinct[common.front()];
  if (count(common) > kMaxLevels) {
    commonestRare_ = distinct[common[kMaxLevels - 1]];
    common.resize(kMaxLevels - 1);
  }
  std::ranges::sort(common);
  for (const int level : common) kept_.push_back(distinct[level]);
  commonest_ = codeOf(mode);
}

int Category::codeOf(double value) const {
  const auto found = std::ranges::lower_bound(kept_, sortable(value));
  if (found != kept_.end() && *found == sortable(value)) return static_cast<int>(found - kept_.begin());
  return merges() ? count(kept_) : kNoLevel;
}

double Category::valueOf(int code) const {
  const double value = code < count(kept_) ? kept_[code] : commonestRare_.value_or(kGap);
  return value == kGap ? std::numeric_limits<double>::quiet_NaN() : value;
}

double Category::shownValueOf(int code) const {
  return code < count(kept_) ? valueOf(code) : std::numeric_limits<double>::infinity();
}

double Category::placeOf(double value) const {
  return std::isfinite(value) ? value : greatest_ + 1;
}

int Category::codeNear(double place) const {
  const auto nearest =
      std::ranges::min_element(kept_, {}, [&](double value) { return std::abs(placeOf(value) - place); });
  const bool isRare = merges() && std::abs(placeOf(*nearest) - place) > 0.5;
  return isRare ? count(kept_) : static_cast<int>(nearest - kept_.begin());
}

Encoder::Encoder(const Dataset& train)
    : categories_(train.features()),
      medians_(Vector::Zero(train.features())),
      ends_(train.features()),
      levels_(train.features()) {
  // Every number column needs its median, since held-out rows may have gaps where these have none.
  for (int column = 0; column < train.features(); ++column) {
    std::vector<double> values = valuesOf(train.x, column);
    if (train.isCategory(column)) {
      levels_[column] = categories_[column].emplace(std::move(values)).levels();
      continue;
    }
    if (std::erase_if(values, [](double value) { return !std::isfinite(value); }) > 0) {
      withGaps_.push_back(column);
      levels_.push_back(2);
    }
    if (values.empty()) continue;
    ends_[column] = std::ranges::minmax(values);
    medians_[column] = interpolatedMedian(std::move(values));
  }
  scaler_ = scalerOf(train.x, medians_);
  for (int column = 0; column < train.features(); ++column) {
    if (!categories_[column]) continue;
    scaler_.means[column] = 0;
    scaler_.deviations[column] = 1;
  }
  if (std::ranges::max(levels_) == 0) levels_.clear();
}

const Category* Encoder::category(int column) const {
  if (column >= count(categories_)) return nullptr;
  const auto& category = categories_[column];
  return category ? &*category : nullptr;
}

int Encoder::sourceOf(int encoded) const {
  return empty() || encoded < count(categories_) ? encoded : withGaps_[encoded - count(categories_)];
}

Matrix Encoder::encode(Matrix x) const {
  if (empty()) return x;
  const int columns = count(categories_);
  x.conservativeResize(Eigen::NoChange, columns + count(withGaps_));
  for (auto row : x.rowwise()) {
    for (int i = 0; i < count(withGaps_); ++i) row[columns + i] = std::isfinite(row[withGaps_[i]]) ? 0 : 1;
    for (int column = 0; column < columns; ++column) {
      const auto& levels = categories_[column];
      const double filled = std::isfinite(row[column]) ? row[column] : medians_[column];
      row[column] = levels ? levels->codeOf(row[column])
                           : (filled - scaler_.means[column]) / scaler_.deviations[column];
    }
  }
  return x;
}

double Encoder::placeOf(int column, double value) const {
  if (const Category* levels = category(column)) return levels->placeOf(value);
  if (std::isinf(value)) return value < 0 ? ends_[column].min : ends_[column].max;
  return std::isnan(value) ? medians_[column] : value;
}

Eigen::RowVectorXd Encoder::typical() const {
  Eigen::RowVectorXd row = Eigen::RowVectorXd::Zero(count(categories_) + count(withGaps_));
  for (int column = 0; column < count(categories_); ++column) {
    if (const Category* levels = category(column)) row[column] = levels->commonest();
  }
  return row;
}

}  // namespace skewlab
