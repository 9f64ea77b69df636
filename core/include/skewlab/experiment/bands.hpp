// How much a pipeline's curves owe to the luck of its training sample.
#pragma once

#include <skewlab/experiment/experiment.hpp>

namespace skewlab {

inline constexpr int kBandSamples = 20;

/// The heights of both curves at fixed places, and their areas.
struct BandSample {
  Vector tpr;
  Vector precision;
  double rocAuc = 0;
  double averagePrecision = 0;
};

/// At each place, the range of the samples without the lowest and the highest twentieth.
struct Band {
  /// The places. The false positive rates crowd towards 0, to serve a logarithmic axis.
  Vector fpr;
  Vector recall;
  BandSample low;
  BandSample high;
  /// Those of kBandSamples on which the pipeline did not fail.
  int samples = 0;
};

/// The scene's pipeline, trained on other rows and scored on the scene's own test rows. Generated
/// data draws them afresh. Fixed data draws each fold's training rows with replacement, and scores
/// without a model are themselves drawn so.
Band bandOf(Experiment& experiment, const Scene& scene);

}  // namespace skewlab
