#include "products.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace skewlab {
namespace {

using Pair = double __attribute__((vector_size(16)));

/// Columns are taken this many at a time, so that their sums stay in registers.
constexpr int kWidth = 4;
using Columns = std::array<const double*, kWidth>;

Pair load(const double* values) {
  Pair pair;
  std::memcpy(&pair, values, sizeof pair);
  return pair;
}

/// Past the last column, it repeats that one.
Columns columnsFrom(const Eigen::MatrixXd& terms, int first) {
  Columns columns{};
  for (int k = 0; k < kWidth; ++k) columns[k] = terms.col(std::min<int>(first + k, terms.cols() - 1)).data();
  return columns;
}

/// The dot product of each vector with each column.
template <int Vectors>
std::array<double, 1UL * Vectors * kWidth> dots(const Vector* vectors, const Columns& columns) {
  const int rows = static_cast<int>(vectors[0].size());
  std::array<Pair, 1UL * Vectors * kWidth> sums{};
  for (int row = 0; row + 1 < rows; row += 2) {
#pragma GCC unroll 8
    for (int i = 0; i < Vectors * kWidth; ++i) {
      sums[i] += load(vectors[i / kWidth].data() + row) * load(columns[i % kWidth] + row);
    }
  }
  std::array<double, 1UL * Vectors * kWidth> results{};
#pragma GCC unroll 8
  for (int i = 0; i < Vectors * kWidth; ++i) results[i] = sums[i][0] + sums[i][1];
  for (int i = 0; rows % 2 == 1 && i < Vectors * kWidth; ++i) {
    results[i] += vectors[i / kWidth][rows - 1] * columns[i % kWidth][rows - 1];
  }
  return results;
}

}  // namespace

Vector combination(const Eigen::MatrixXd& terms, const Eigen::VectorXd& coefficients) {
  Vector result = Vector::Zero(terms.rows());
  for (int first = 0; first < terms.cols(); first += kWidth) {
    const auto at = [&](int k) { return first + k < terms.cols() ? coefficients[first + k] : 0; };
    const Columns columns = columnsFrom(terms, first);
    const auto column = [&](int k) { return Vector::Map(columns[k], terms.rows()); };
    result += (at(0) * column(0) + at(1) * column(1)) + (at(2) * column(2) + at(3) * column(3));
  }
  return result;
}

void addProjection(const Eigen::MatrixXd& terms, const Vector& values, Eigen::VectorXd& sums) {
  for (int first = 0; first < terms.cols(); first += kWidth) {
    const auto products = dots<1>(&values, columnsFrom(terms, first));
    for (int k = 0; k < kWidth && first + k < terms.cols(); ++k) sums[first + k] += products[k];
  }
}

void addWeightedSquare(const Eigen::MatrixXd& terms, const Vector& weights, Eigen::MatrixXd& sums) {
  const int last = static_cast<int>(terms.cols()) - 1;
  std::array<Vector, 2> weighted;
  for (int i = 0; i <= last; i += 2) {
    for (const int side : {0, 1}) weighted[side] = terms.col(std::min(i + side, last)).array() * weights;
    for (int j = 0; j <= std::min(i + 1, last); j += kWidth) {
      const auto products = dots<2>(weighted.data(), columnsFrom(terms, j));
      for (int k = 0; k < 2 * kWidth; ++k) {
        if (j + k % kWidth <= last && i + k / kWidth <= last)
          sums(j + k % kWidth, i + k / kWidth) += products[k];
      }
    }
  }
}

}  // namespace skewlab
