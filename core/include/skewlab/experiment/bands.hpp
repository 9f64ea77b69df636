// How much a pipeline's curves owe to luck.
#pragma once

#include <skewlab/experiment/experiment.hpp>

namespace skewlab {

/// One more draw falls within the range of twenty 19 times in 21.
inline constexpr int kBandSamples = 20;

/// The heights of both curves at fixed places, and their areas.
struct CurveHeights {
  Vector tpr;
  Vector precision;
  double rocAuc = 0;
  double averagePrecision = 0;
};

/// At each place, the lowest and the highest of the samples.
struct CurveBand {
  /// The places. The false positive rates crowd towards 0, to serve a logarithmic axis.
  Vector fpr;
  Vector recall;
  CurveHeights low;
  CurveHeights high;
  /// Those of kBandSamples on which the pipeline did not fail. A note counts the others.
  int samples = 0;
  Notes notes;
};

/// Generated data trains on fresh samples, and scores the scene's own test rows. Fixed data is dealt
/// into other folds, and its scored rows are then redrawn with replacement, group by group if it has groups.
CurveBand bandOf(Experiment& experiment, const Scene& scene);

}  // namespace skewlab
