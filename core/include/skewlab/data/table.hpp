#pragma once

#include <array>
#include <memory>
#include <optional>
#include <skewlab/data/edits.hpp>
#include <skewlab/data/parameters.hpp>
#include <skewlab/data/scaler.hpp>

namespace skewlab {

/// A user's own rows, in their original units.
struct Table {
  /// Throws an Error for data that no experiment can run on.
  explicit Table(Dataset data);

  EditedData rows;
  /// Of all rows: for the plot and the model that it shows, never for a score that is judged.
  Scaler scaler;
  /// No two tables share one.
  int serial;
};

/// How a scene reads a table.
struct TableUse {
  std::shared_ptr<const Table> table;
  /// The plot shows the first two principal components, or else the features `axes`.
  bool components = false;
  std::array<int, 2> axes{0, 1};
  /// The column that holds a model's scores already, so that nothing is resampled or trained.
  std::optional<int> scores;
  /// The column that `scores` is compared with.
  int baseline = 0;
};

/// From options such as {across: 2, up: 0}, {axes: "components"} or {scores: 1, baseline: 0}.
TableUse chooseTableUse(std::shared_ptr<const Table> table, const Options& options);

}  // namespace skewlab
