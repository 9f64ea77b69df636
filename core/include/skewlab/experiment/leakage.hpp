// The wrong way, for demonstration. Nothing else in the library resamples before it splits.
#pragma once

#include <skewlab/experiment/results.hpp>

namespace skewlab {

/// Two cross-validations of one pipeline on the scene's training rows, under the scene's rule.
struct Leakage {
  /// Split, then resample each training part.
  Outcome honest;
  /// Resample everything, then split. It is weighted to as many cases, so that the costs compare.
  Outcome leaky;
  /// Of the areas, precision, recall and F1, the one that the wrong way flatters most, if by 0.02 or more.
  std::optional<std::string> flattered;
  /// The first test fold of the leaky way and its training rows, numbered as in the scene's history.
  Rows test;
  Rows train;
  /// Its test rows that were made from one of the training rows, and for each of them, that row.
  Rows leaked;
  Rows parents;
  /// Their share of its minority rows.
  double leakedShare = 0;
  /// Columns that leak the class whichever way is taken.
  Notes giveaways;
};

Leakage leakageOf(Experiment& experiment, const Scene& scene);

}  // namespace skewlab
