#pragma once

#include <array>
#include <memory>
#include <optional>
#include <skewlab/data/edits.hpp>
#include <skewlab/data/encoder.hpp>
#include <skewlab/data/note.hpp>
#include <skewlab/data/parameters.hpp>

namespace skewlab {

/// What a table may know beside its rows. Each part may be empty.
struct TableFacts {
  /// Of the features.
  std::vector<std::string> names;
  /// One a row. Rows with the same number belong together, and NaN belongs with no other.
  Vector groups;
  Vector times;
};

/// A user's own rows, in their original units and levels. NaN is a gap.
struct Table {
  /// A column with just two values becomes a category. Throws an Error for data that no experiment can
  /// run on.
  explicit Table(Dataset data, TableFacts facts = {});

  EditedData rows;
  std::vector<std::string> names;
  /// Each row's group, counted from 0.
  Rows groups;
  Vector times;
  /// Of all rows: for the plot and the model that it shows, never for a score that is judged.
  Encoder encoder;
  /// Why it can be read only as scores, which may be infinite.
  std::optional<Note> onlyScores;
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
