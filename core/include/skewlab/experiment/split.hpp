#pragma once

#include <optional>
#include <skewlab/data/dataset.hpp>
#include <skewlab/experiment/memo.hpp>

namespace skewlab {

/// Rows of a dataset, which are copied only when they are needed.
struct Sample {
  Shared<Dataset> whole;
  /// Without them, all of `whole`.
  std::optional<Rows> rows;
  /// Samples with one key hold the same rows.
  std::string key;

  Rows numbers() const { return rows ? *rows : sequence(whole->rows()); }
  Dataset copy() const { return rows ? select(*whole, *rows) : *whole; }
};

/// Rows to learn from, and other rows to be judged on.
struct Split {
  Sample train;
  Sample test;
  /// Which of a source's splits this is or, for an inner one, is within.
  int number = 0;
};

}  // namespace skewlab
