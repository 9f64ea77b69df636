// Encode, resample, train: the steps from training rows to a scorer. Each sees no other rows.
#pragma once

#include <skewlab/experiment/scene.hpp>
#include <skewlab/samplers/resample.hpp>

namespace skewlab {

/// The part of a scene that turns rows into scores. Its decision then turns scores into flags.
struct Pipeline {
  explicit Pipeline(const Scene& scene);

  std::uint32_t seed;
  /// A table's features come in units of their own, and those of a shape or a painting do not.
  bool encodes;
  /// The column that holds the scores already, so that nothing is resampled or trained.
  std::optional<int> scoreColumn;
  std::vector<Sampler> samplers;
  Learner learner;
};

/// Training rows that are ready for any model.
struct Resampled {
  Encoder encoder;
  /// As `encoder` leaves them.
  History history;
};

Resampled resample(const Pipeline& pipeline, Dataset train);

struct FittedPipeline {
  /// Of rows in their original units.
  Vector score(const Matrix& x, Notes& notes) const;

  std::optional<int> scoreColumn;
  Encoder encoder;
  /// It takes rows as `encoder` leaves them. Null with a column of scores.
  std::unique_ptr<Model> model;
  Prior prior;
  /// What the model learned from, after resampling.
  int rows = 0;
  int minorityRows = 0;
  double milliseconds = 0;
  /// Each has the detail `step`: "resample" or "model".
  Notes notes;
};

FittedPipeline fit(const Pipeline& pipeline, const Resampled& resampled);

}  // namespace skewlab
