// The wrong way, for demonstration. Nothing else in the library resamples before it splits.
#pragma once

#include <skewlab/experiment/results.hpp>

namespace skewlab {

/// Two cross-validations of one pipeline on the scene's training rows, at the untuned threshold.
struct Leakage {
  /// Split, then resample each training part.
  Outcome honest;
  /// Resample everything, then split.
  Outcome leaky;
  /// The first test fold of the leaky way and its training rows, numbered as in the scene's history.
  Rows test;
  Rows train;
  /// Its test rows that were made from one of the training rows, and for each of them, that row.
  Rows leaked;
  Rows parents;
  /// Their share of its minority rows.
  double leakedShare = 0;
};

Leakage leakageOf(Experiment& experiment, const Scene& scene);

}  // namespace skewlab
