#pragma once

#include <skewlab/data/edits.hpp>
#include <skewlab/data/folds.hpp>
#include <skewlab/data/shapes.hpp>
#include <skewlab/data/table.hpp>
#include <skewlab/metrics/decision.hpp>
#include <skewlab/models/models.hpp>
#include <skewlab/samplers/samplers.hpp>

namespace skewlab {

/// Everything that decides an experiment's outcome.
struct Scene {
  std::uint32_t seed = 1;
  /// Without a shape the data is a table, or else just the edits, and cross-validation judges the model.
  std::optional<Shape> shape = chooseShape({});
  std::optional<TableUse> table;
  std::vector<Edit> edits;
  Settings split = chooseSplit({});
  std::vector<Sampler> samplers;
  Learner learner = chooseLearner({});
  Settings decision = chooseDecision({});
};

/// The column of the scene's table that stands in for its samplers and model, if one does.
inline std::optional<int> scoreColumn(const Scene& scene) {
  return scene.table ? scene.table->scores : std::nullopt;
}

inline void requireModel(const Scene& scene) {
  if (scoreColumn(scene)) fail("no-model", "A table of scores has no model, and this needs one.");
}

inline const Shape& requireShape(const Scene& scene) {
  if (scene.shape) return *scene.shape;
  fail("no-density", "Data without a shape has no known density, and so no best classifier.");
}

/// Each stage draws from its own stream, so that changing one stage leaves the others' numbers alone.
struct Streams {
  explicit Streams(std::uint32_t seed) : root(seed) {}

  Random training() const { return root.fork("training"); }
  /// "test" or "validation".
  Random heldOut(const char* name) const { return root.fork(name); }
  Random edits() const { return root.fork("edits"); }
  Random folds() const { return root.fork("folds"); }
  Random sampler() const { return root.fork("sampler"); }
  Random model() const { return root.fork("model"); }

  Random root;
};

}  // namespace skewlab
