#pragma once

#include <optional>
#include <skewlab/data/dataset.hpp>
#include <skewlab/data/random.hpp>

namespace skewlab {

/// A change by hand. With both `index` and `to` it moves a row; with one of them it erases or adds one.
struct Edit {
  Label label = kMinority;
  /// The row's place within its class, which lasts when the counts change. -1 adds a row.
  int index = -1;
  std::optional<Eigen::Vector2d> to;
};

struct EditedData {
  Dataset data;
  /// For each row, the `index` that would edit it, or -1 - n if the n-th edit added it.
  Rows source;
};

/// An edit of a row that is not there does nothing. Added rows come last, with fresh noise features.
EditedData applyEdits(Dataset data, std::span<const Edit> edits, const Random& random);

}  // namespace skewlab
