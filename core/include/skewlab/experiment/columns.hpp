// A table column by column.
#pragma once

#include <skewlab/experiment/experiment.hpp>

namespace skewlab {

/// One column's distributions, over equal bins of a number or the levels of a category.
struct ColumnSummary {
  /// What the bins span. The first and the last also hold whatever lies beyond.
  Span span;
  /// A category's value for each bin. A gap is NaN, and the merged rare levels are infinity.
  std::vector<double> levels;
  /// Each sums to 1, unless it has no rows. `made` is of the new minority rows that the samplers keep.
  Vector majority;
  Vector minority;
  Vector made;
  /// The share of all rows that have a gap here.
  double missing = 0;
};

std::vector<ColumnSummary> summariseColumns(Experiment& experiment, const Scene& scene);

/// For each column, the average precision that is lost when it is shuffled among each fold's test rows.
/// A large table is judged on a weighted sample of them.
Vector importanceOf(Experiment& experiment, const Scene& scene);

/// The input rows and then the samplers' new ones, in the original units and levels.
Matrix originalRows(Experiment& experiment, const Scene& scene);

/// How a new row got one of its categories.
struct Vote {
  int feature = 0;
  /// Values, as in ColumnSummary.
  double chosen = 0;
  std::vector<double> ballots;
};

/// Empty unless the row of the scene's history was interpolated.
std::vector<Vote> votesOf(Experiment& experiment, const Scene& scene, int row);

}  // namespace skewlab
