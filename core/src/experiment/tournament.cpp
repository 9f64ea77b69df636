#include <skewlab/data/checks.hpp>
#include <skewlab/experiment/results.hpp>
#include <skewlab/experiment/tournament.hpp>
#include <skewlab/experiment/variants.hpp>

#include "fold_trials.hpp"

namespace skewlab {
namespace {

constexpr int kMaxChoices = 30;

Scene entryOf(Scene scene, int row, const std::vector<std::vector<Sampler>>& chains) {
  if (row >= kYardsticks) {
    scene.samplers = chains[row - kYardsticks];
    return scene;
  }
  scene = untreated(scene, row == kClassWeights ? Value("balanced") : Value(1));
  // The yardsticks follow those of resultsOf.
  const bool tuned = isTuned(scene.decision);
  if (row == kNoTreatment && tuned) scene.decision = withRule(scene.decision, "manual");
  if (row == kTunedThreshold && !tuned) scene.decision = withRule(scene.decision, "f1");
  return scene;
}

/// The experiment's caches share the samples, each resampling, and the fit that is then tuned.
void tryOnFreshSample(Experiment& experiment, const Scene& scene, Trial& trial) {
  try {
    const Outcome outcome = outcomeOf(experiment, scene);
    trial.measures = outcome.measures;
    trial.notes = experiment.history(scene)->notes;
    merge(trial.notes, experiment.fitted(scene)->notes);
    merge(trial.notes, outcome.notes);
  } catch (const Error& error) {
    trial.error = error.note();
  }
}

}  // namespace

Tournament planTournament(Experiment& experiment, const Scene& scene,
                          const std::vector<std::vector<Sampler>>& chains,
                          const std::vector<Learner>& learners, const Options& options) {
  requireModel(scene);
  if (!chains.empty()) checkItems("samplers", count(chains), kMaxChoices);
  checkItems("models", count(learners), kMaxChoices);
  static const Parameters fresh{integer("repeats", 10, {2, 100}, {})};
  static const Parameters fixed{integer("repeats", 3, {1, 100}, {}), integer("folds", kFolds, {3, 20}, {})};
  const Settings settings("The tournament", scene.shape ? fresh : fixed, options);

  Tournament tournament{
      .layout = {kYardsticks + count(chains), count(learners), settings.integer("repeats")}};
  if (!scene.shape) {
    tournament.layout.folds = count(foldsOf(experiment.testRows(scene)->y, scene, settings.integer("folds"),
                                            Streams(scene.seed).folds(), tournament.notes));
  }
  for (int entry = 0; entry < tournament.layout.entries(); ++entry) {
    Scene own = scene;
    own.learner = learners[entry % count(learners)];
    tournament.entries.push_back(entryOf(own, entry / count(learners), chains));
  }
  return tournament;
}

std::vector<Trial> runJob(Experiment& experiment, const Tournament& tournament, int job) {
  const Layout& layout = tournament.layout;
  if (job < 0 || job >= layout.jobs()) {
    fail("bad-job", "job must be from 0 to {last}, not {job}.", {{"last", layout.jobs() - 1}, {"job", job}});
  }
  const int split = job / layout.jobsPerSplit();
  const int resampling = job % layout.jobsPerSplit();
  // An entry that differs from another only in its threshold comes right after it, to share its fit.
  const Rows rows = resampling == 0 ? Rows{kNoTreatment, kTunedThreshold, kClassWeights}
                                    : Rows{kYardsticks + resampling - 1};
  std::vector<Scene> scenes;
  std::vector<Trial> trials;
  for (int model = 0; model < layout.models; ++model) {
    for (const int row : rows) {
      trials.push_back({.entry = row * layout.models + model, .split = split});
      scenes.push_back(repeated(tournament.entries[trials.back().entry], split / layout.folds));
    }
  }
  if (scenes.front().shape) {
    for (int i = 0; i < count(trials); ++i) tryOnFreshSample(experiment, scenes[i], trials[i]);
  } else {
    const auto data = experiment.testRows(tournament.entries.front());
    Notes ignored;
    const auto folds =
        foldsOf(data->y, scenes.front(), layout.folds, Streams(scenes.front().seed).folds(), ignored);
    tryOnFold(*data, folds, split % layout.folds, scenes, trials);
  }
  return trials;
}

}  // namespace skewlab
