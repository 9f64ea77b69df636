#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace skewlab {

/// One row a case, one column a feature.
using Matrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Vector = Eigen::ArrayXd;
/// Row numbers.
using Rows = std::vector<int>;

using Label = std::uint8_t;
using Labels = std::vector<Label>;
inline constexpr Label kMajority = 0;
inline constexpr Label kMinority = 1;

/// For each column, how many levels its category has, or 0 if it holds numbers. Empty without categories.
using Levels = std::vector<int>;

struct Dataset {
  Matrix x;
  Labels y;
  /// Empty when every row weighs 1.
  Vector weights;
  Levels levels;

  int rows() const { return static_cast<int>(x.rows()); }
  int features() const { return static_cast<int>(x.cols()); }
  bool isCategory(int column) const { return !levels.empty() && levels[column] > 0; }
};

template <typename Container>
int count(const Container& items) {
  return static_cast<int>(items.size());
}

/// first, first + 1, ..., `size` of them.
Rows sequence(int size, int first = 0);
Rows rowsOf(const Labels& y, Label label);
int countOf(const Labels& y, Label label);
/// The rows below `size` that `rows` lacks, in order.
Rows allExcept(int size, std::span<const int> rows);

Matrix select(const Matrix& x, std::span<const int> rows);
Dataset select(const Dataset& data, std::span<const int> rows);

/// The rows with each coded level replaced by the minority's share of its rows.
Matrix minoritySharesOfLevels(const Dataset& data);

}  // namespace skewlab
