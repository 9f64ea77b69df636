#include <algorithm>
#include <numeric>
#include <skewlab/data/dataset.hpp>

namespace skewlab {

Rows sequence(int size, int first) {
  Rows rows(size);
  std::iota(rows.begin(), rows.end(), first);
  return rows;
}

Rows rowsOf(const Labels& y, Label label) {
  // Every row is written and only a match advances, which spares a branch that cannot be predicted.
  Rows rows(countOf(y, label) + 1);
  int found = 0;
  for (int row = 0; row < count(y); ++row) {
    rows[found] = row;
    found += static_cast<int>(y[row] == label);
  }
  rows.pop_back();
  return rows;
}

int countOf(const Labels& y, Label label) {
  return static_cast<int>(std::ranges::count(y, label));
}

Rows allExcept(int size, std::span<const int> rows) {
  Labels listed(size, 0);
  for (const int row : rows) listed[row] = 1;
  return rowsOf(listed, 0);
}

Matrix select(const Matrix& x, std::span<const int> rows) {
  Matrix selected(count(rows), x.cols());
  for (int i = 0; i < count(rows); ++i) selected.row(i) = x.row(rows[i]);
  return selected;
}

Dataset select(const Dataset& data, std::span<const int> rows) {
  Dataset selected{.x = select(data.x, rows), .y = Labels(rows.size()), .levels = data.levels};
  for (int i = 0; i < count(rows); ++i) selected.y[i] = data.y[rows[i]];
  if (data.weights.size() > 0) selected.weights = data.weights(rows);
  return selected;
}

Matrix minoritySharesOfLevels(const Dataset& data) {
  Matrix x = data.x;
  for (int column = 0; column < data.features(); ++column) {
    if (!data.isCategory(column)) continue;
    const auto levelOf = [&](int row) { return static_cast<int>(data.x(row, column)); };
    Vector all = Vector::Zero(data.levels[column]);
    Vector minority = all;
    for (int row = 0; row < data.rows(); ++row) {
      ++all[levelOf(row)];
      minority[levelOf(row)] += data.y[row];
    }
    for (int row = 0; row < data.rows(); ++row) x(row, column) = minority[levelOf(row)] / all[levelOf(row)];
  }
  return x;
}

}  // namespace skewlab
