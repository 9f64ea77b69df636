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

/// Training rows that are ready for any model.
struct Prepared {
  History history;
  Scaler scaler;
};

/// Standardises `train` if it is from a table, then resamples it. It sees no other rows.
Prepared prepare(Dataset train, const Scene& scene);
/// Trains the scene's model on what the samplers kept of rows that `scaler` had standardised.
Fitted fitResampled(const History& history, const Scaler& scaler, const Scene& scene);
/// Both steps.
Fitted fitPipeline(Dataset train, const Scene& scene);

}  // namespace skewlab
