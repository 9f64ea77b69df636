// Every treatment with every model, on splits that they all share.
#pragma once

#include <skewlab/experiment/experiment.hpp>

namespace skewlab {

/// The first rows of every tournament. A row for each chain of samplers follows.
enum Yardstick : std::uint8_t { kNoTreatment, kClassWeights, kTunedThreshold, kYardsticks };

/// The shape of a tournament. Entry row x models + column is that row's treatment with that model.
struct Layout {
  int rows = 0;
  int models = 0;
  int repeats = 0;
  /// Of each repeat. Generated data has one: a fresh sample.
  int folds = 1;

  int entries() const { return rows * models; }
  int splits() const { return repeats * folds; }
  /// A job is one resampling of one split, with every model. The yardsticks share theirs.
  int jobsPerSplit() const { return rows - kYardsticks + 1; }
  int jobs() const { return splits() * jobsPerSplit(); }
};

struct Tournament {
  Layout layout;
  /// Each entry as a scene of its own, which gives the numbers of the first repeat.
  std::vector<Scene> entries;
  Notes notes;
};

/// The scene gives the data, the seed and the decision. `options` may have repeats and, for fixed data,
/// folds.
Tournament planTournament(Experiment& experiment, const Scene& scene,
                          const std::vector<std::vector<Sampler>>& chains,
                          const std::vector<Learner>& learners, const Options& options);

/// One entry on one split.
struct Trial {
  int entry = 0;
  int split = 0;
  /// Empty if there is an error.
  Fields measures;
  std::optional<Note> error;
  Notes notes;
};

/// A job's numbers depend on nothing but the tournament, so jobs can run anywhere and in any order.
std::vector<Trial> runJob(Experiment& experiment, const Tournament& tournament, int job);

}  // namespace skewlab
