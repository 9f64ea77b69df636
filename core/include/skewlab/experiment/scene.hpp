#pragma once

#include <skewlab/data/edits.hpp>
#include <skewlab/data/shapes.hpp>
#include <skewlab/metrics/decision.hpp>
#include <skewlab/models/models.hpp>
#include <skewlab/samplers/samplers.hpp>

namespace skewlab {

/// Everything that decides an experiment's outcome.
struct Scene {
  std::uint32_t seed = 1;
  /// Without a shape the edits are all the data, and cross-validation judges the model.
  std::optional<Shape> shape = chooseShape({});
  std::vector<Edit> edits;
  std::vector<Sampler> samplers;
  Learner learner = chooseLearner({});
  Settings decision = chooseDecision({});
};

inline Scene withoutResampling(Scene scene) {
  scene.samplers.clear();
  return scene;
}

/// Each stage draws from its own stream, so that changing one stage leaves the others' numbers alone.
struct Streams {
  explicit Streams(std::uint32_t seed) : root(seed) {}

  Random training() const { return root.fork("training"); }
  Random validation() const { return root.fork("validation"); }
  Random test() const { return root.fork("test"); }
  Random edits() const { return root.fork("edits"); }
  Random folds() const { return root.fork("folds"); }
  Random sampler() const { return root.fork("sampler"); }
  Random model() const { return root.fork("model"); }

  Random root;
};

}  // namespace skewlab
