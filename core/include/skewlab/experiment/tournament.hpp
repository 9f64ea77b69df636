// Every treatment with every model, on splits that they all share, under one decision rule.
#pragma once

#include <skewlab/experiment/experiment.hpp>

namespace skewlab {

/// The first rows of every tournament. A row for each chain of samplers follows.
enum Yardstick : std::uint8_t { kNoTreatment, kClassWeights, kTunedThreshold, kYardsticks };

/// Entry row x models + column is that row's treatment with that model.
struct TournamentDesign {
  int rows = 0;
  int models = 0;
  int repeats = 0;
  /// Of each repeat. Generated data has one: a fresh sample.
  int folds = 1;
  /// That each repeat tests, if it is known.
  std::optional<int> minorityRows;
  /// What the rule asks of every entry.
  std::optional<Requirement> requirement;

  int entries() const { return rows * models; }
  int splits() const { return repeats * folds; }
  /// A job is one chain of samplers on one repeat, with every model. The yardsticks share theirs.
  int jobsPerRepeat() const { return rows - kYardsticks + 1; }
  int jobs() const { return repeats * jobsPerRepeat(); }
};

struct Tournament {
  TournamentDesign design;
  /// Each entry as a scene of its own, which gives the numbers of the first repeat.
  std::vector<Scene> entries;
  Notes notes;
};

/// The scene gives the data, the seed and the decision. `options` may have repeats and, for fixed data,
/// folds.
Tournament planTournament(Experiment& experiment, Scene scene,
                          const std::vector<std::vector<Sampler>>& chains,
                          const std::vector<Learner>& learners, const Options& options);

/// One entry on one split. With an error it has no threshold and no measures.
struct Trial {
  int entry = 0;
  int split = 0;
  double threshold = std::numeric_limits<double>::quiet_NaN();
  /// The split's own. Its cost is multiplied by the folds, to stand for all the rows.
  Fields measures;
  /// Those of the outcome of the split's whole repeat.
  Fields pooled;
  std::optional<Note> error;
  /// That outcome's too.
  Notes notes;
};

/// A job's numbers depend on nothing but the tournament, so jobs can run anywhere and in any order.
std::vector<Trial> runJob(Experiment& experiment, const Tournament& tournament, int job);

}  // namespace skewlab
