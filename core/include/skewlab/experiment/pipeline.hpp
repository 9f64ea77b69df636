#pragma once

#include <skewlab/experiment/scene.hpp>
#include <skewlab/samplers/resample.hpp>

namespace skewlab {

struct Fitted {
  std::unique_ptr<Model> model;
  /// What the model learned from, after resampling.
  int rows = 0;
  int minorityRows = 0;
  double milliseconds = 0;
  Notes notes;
};

/// Trains the scene's model on what the samplers kept.
Fitted fitResampled(const History& history, const Scene& scene);
/// Resamples `train` with the scene's samplers, then trains its model. It sees no other rows.
Fitted fitPipeline(Dataset train, const Scene& scene);

}  // namespace skewlab
