// From a table's own values to those that samplers and models take.
#pragma once

#include <algorithm>
#include <optional>
#include <skewlab/data/scaler.hpp>

namespace skewlab {

/// Past this many, a category's rarest levels become one.
inline constexpr int kMaxLevels = 50;
/// The code of a value that the training rows did not have.
inline constexpr int kNoLevel = -1;

/// The levels of one category, coded from 0 in the order of their values. A gap is the last value.
class Category {
 public:
  explicit Category(std::vector<double> values);

  int levels() const { return count(kept_) + static_cast<int>(merges()); }
  int commonest() const { return commonest_; }
  /// Whether the last code stands for all the rare levels.
  bool merges() const { return commonestRare_.has_value(); }
  int codeOf(double value) const;
  /// NaN for a gap. The rare levels give their commonest.
  double valueOf(int code) const;
  /// The same, but infinity for the rare levels.
  double shownValueOf(int code) const;
  /// Where a value lies on an axis: at itself, or for a gap, one past the greatest.
  double placeOf(double value) const;
  int codeNear(double place) const;

 private:
  std::vector<double> kept_;
  std::optional<double> commonestRare_;
  double greatest_ = 0;
  int commonest_ = 0;
};

/// Fills and standardises numbers and codes categories, by what it learned from one set of rows.
/// Each number column that had a gap gains a category, "was missing". Those follow all the columns.
class Encoder {
 public:
  /// It changes nothing.
  Encoder() = default;
  explicit Encoder(const Dataset& train);

  bool empty() const { return scaler_.empty(); }
  /// It leaves categories as they are.
  const Scaler& scaler() const { return scaler_; }
  /// Of the encoded columns.
  const Levels& levels() const { return levels_; }
  /// Null for a column of numbers.
  const Category* category(int column) const;
  /// The column that an encoded one comes from.
  int sourceOf(int encoded) const;

  Matrix encode(Matrix x) const;
  /// A gap among numbers as their median, an infinity as their nearer end, and a level at its place.
  double placeOf(int column, double value) const;
  /// The encoded row with each number at its mean, and each category at its commonest level.
  Eigen::RowVectorXd typical() const;

 private:
  std::vector<std::optional<Category>> categories_;
  Vector medians_;
  std::vector<std::ranges::minmax_result<double>> ends_;
  Rows withGaps_;
  Scaler scaler_;
  Levels levels_;
};

}  // namespace skewlab
