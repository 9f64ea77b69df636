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

/// Those places. The false positive rates crowd towards 0, to serve a logarithmic axis.
Vector bandRates();
Vector bandRecalls();

/// The scene's pipeline, trained on other rows and scored on the scene's own test rows. Generated
/// data draws them afresh. Fixed data draws each fold's training rows with replacement, and scores
/// without a model are themselves drawn so. Empty if the pipeline fails on that sample.
std::optional<BandSample> bandSample(Experiment& experiment, const Scene& scene, int index);

/// At each place, the range of the samples without the lowest and the highest twentieth.
struct Band {
  BandSample low;
  BandSample high;
};

Band bandOf(const std::vector<BandSample>& samples);

}  // namespace skewlab
