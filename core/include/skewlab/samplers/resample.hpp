#pragma once

#include <skewlab/samplers/samplers.hpp>

namespace skewlab {

/// One sampler's part in a chain.
struct Step {
  std::string method;
  std::vector<Stage> stages;
};

/// All that a chain of samplers did. Every row number refers to `rows`.
struct History {
  /// The input, then every new row in order of creation, removed or not.
  Dataset rows;
  /// One for each new row.
  std::vector<Child> children;
  /// The rows that remain at the end, in order.
  Rows kept;
  std::vector<Step> steps;
  Notes notes;

  int inputRows() const { return rows.rows() - count(children); }
};

/// Runs the samplers one after another. Throws an Error for data that they cannot work on.
History resample(Dataset data, std::span<const Sampler> chain, const Random& random);

/// The rows that voted on the categories of an interpolated row: its parent's neighbours. Else none.
std::span<const int> votersOf(const History& history, int row);

/// The input rows in any units, followed by the samplers' new rows in the same.
Matrix withChildren(Matrix x, const std::vector<Child>& children);

/// The rows that remain: the kept input rows in order, then the new ones.
Dataset keptRows(History history);

/// For each kept row, its place among the input rows: x[origin] + gap (x[neighbor] - x[origin]).
/// Where a chain interpolates between rows that it made itself, no one segment holds the row:
/// `origin` and `neighbor` are then the input rows that its two parents descend from, and `gap` is NaN.
struct Ancestry {
  Rows origin;
  Rows neighbor;
  std::vector<double> gap;
};

Ancestry ancestry(const History& history);

/// Every stage's marks, and "removed", as sorted lists of the rows below `limit`.
/// Where two steps give a mark of one name, the later one stands.
std::vector<Mark> marksOf(const History& history, int limit);

}  // namespace skewlab
