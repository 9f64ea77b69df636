#pragma once

#include <skewlab/experiment/scene.hpp>
#include <skewlab/samplers/resample.hpp>

namespace skewlab {

struct Fitted {
  /// Scores rows that are in their original units.
  Vector score(Matrix x, Notes& notes) const;

  /// It takes rows as `scaler` leaves them. Null for a table of scores.
  std::unique_ptr<Model> model;
  Scaler scaler;
  /// What the model learned from, after resampling.
  int rows = 0;
  int minorityRows = 0;
  double milliseconds = 0;
  Notes notes;
};

/// Trains the scene's model on what the samplers kept.
Fitted fitResampled(const History& history, const Scene& scene);
/// Standardises `train` if it is from a table, resamples it, then trains the model. It sees no other rows.
Fitted fitPipeline(Dataset train, const Scene& scene);

}  // namespace skewlab
