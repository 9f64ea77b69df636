#include <algorithm>
#include <skewlab/data/checks.hpp>
#include <skewlab/experiment/tournament.hpp>
#include <skewlab/experiment/variants.hpp>

namespace skewlab {
namespace {

constexpr int kMaxChoices = 30;

Scene entryOf(Scene scene, int row, const std::vector<std::vector<Sampler>>& chains) {
  if (row >= kYardsticks) {
    scene.samplers = chains[row - kYardsticks];
    return scene;
  }
  scene = untreated(scene, row == kClassWeights ? Value("balanced") : Value(1));
  return row == kTunedThreshold ? tuned(scene) : scene;
}

/// A pipeline on its way through the splits of one repeat.
struct Entrant {
  Pipeline pipeline;
  /// The entries that differ only in their rule, and whether any of those is tuned.
  Rows entries;
  bool isTuned = false;
  std::vector<Predictions> tested;
  std::vector<Predictions> validated;
  std::optional<Note> error;
};

/// Split by split, so that each is resampled once for all the models.
void evaluateAll(const DataSource& source, std::vector<Entrant>& entrants) {
  Evaluator evaluator;
  evaluator.remembering(1, entrants.size());
  const auto attempt = [&](Entrant& entrant, const Split& split, std::vector<Predictions>& predictions) {
    try {
      if (!entrant.error) predictions.push_back(evaluator.evaluate(entrant.pipeline, split));
    } catch (const Error& error) {
      entrant.error = error.note();
    }
  };
  for (const Split& split : source.splits()) {
    for (Entrant& entrant : entrants) attempt(entrant, split, entrant.tested);
  }
  if (std::ranges::none_of(entrants, &Entrant::isTuned)) return;
  for (const Split& split : source.innerSplits()) {
    for (Entrant& entrant : entrants) {
      if (entrant.isTuned) attempt(entrant, split, entrant.validated);
    }
  }
}

/// Fills in one entry's trials of one repeat.
void judge(const Entrant& entrant, const Scene& scene, std::span<Trial> trials) {
  if (entrant.error) {
    for (Trial& trial : trials) trial.error = entrant.error;
    return;
  }
  const Weighting weighting = weightingOf(scene);
  const Stakes stakes = stakesOf(scene.decision);
  const WeightedScores scores(Tested(entrant.tested), weighting);
  const Thresholds thresholds = isTuned(scene.decision)
                                    ? Thresholds(Validated(entrant.validated), weighting, scene.decision)
                                    : Thresholds(scene.decision.number("threshold"), count(trials));
  const Outcome outcome = summarise(scores, thresholds, stakes);
  const Stakes ofAllRows{stakes.beta, stakes.missCost * count(trials), stakes.falseAlarmCost * count(trials)};
  const std::vector<SplitOutcome> splits = splitBySplit(scores, thresholds, ofAllRows);
  for (int i = 0; i < count(trials); ++i) {
    trials[i].threshold = splits[i].threshold;
    trials[i].measures = splits[i].measures;
    trials[i].pooled = outcome.measures;
    trials[i].notes = outcome.notes;
  }
}

}  // namespace

Tournament planTournament(Experiment& experiment, Scene scene,
                          const std::vector<std::vector<Sampler>>& chains,
                          const std::vector<Learner>& learners, const Options& options) {
  requireModel(scene);
  if (!chains.empty()) checkItems("samplers", count(chains), kMaxChoices);
  checkItems("models", count(learners), kMaxChoices);
  Parameters parameters{integer("repeats", 10, {2, 100}, {})};
  if (!scene.shape)
    parameters = {integer("repeats", 3, {1, 100}, {}), foldCount(scene.split.integer("folds"))};
  const Settings settings("The tournament", parameters, options);

  Tournament tournament{
      .design = {kYardsticks + count(chains), count(learners), settings.integer("repeats")}};
  if (!scene.shape) {
    scene.split = chooseSplit({{"by", scene.split["by"]}, {"folds", settings["folds"]}});
    const auto source = experiment.source(scene);
    const std::vector<Split> splits = source->splits();
    tournament.design.folds = count(splits);
    int minority = 0;
    for (const Split& split : splits) {
      for (const int row : split.test.numbers()) minority += split.test.whole->y[row];
    }
    tournament.design.minorityRows = minority;
    tournament.notes = *experiment.giveaways(scene);
    merge(tournament.notes, source->notes());
    // Time cannot be dealt again, and counting the same blocks twice would narrow the intervals.
    if (splitRuleOf(scene) == "time") tournament.design.repeats = 1;
  }
  tournament.design.requirement = requirementOf(scene.decision);
  for (int entry = 0; entry < tournament.design.entries(); ++entry) {
    scene.learner = learners[entry % count(learners)];
    tournament.entries.push_back(entryOf(scene, entry / count(learners), chains));
  }
  return tournament;
}

std::vector<Trial> runJob(Experiment& experiment, const Tournament& tournament, int job) {
  const TournamentDesign& design = tournament.design;
  if (job < 0 || job >= design.jobs()) {
    fail("bad-job", "job must be from 0 to {last}, not {job}.", {{"last", design.jobs() - 1}, {"job", job}});
  }
  const int repeat = job / design.jobsPerRepeat();
  const int chain = job % design.jobsPerRepeat();
  const auto sceneOf = [&](int entry) { return repeated(tournament.entries[entry], repeat); };

  std::vector<Entrant> entrants;
  for (const Rows& rows : chain == 0 ? std::vector<Rows>{{kNoTreatment, kTunedThreshold}, {kClassWeights}}
                                     : std::vector<Rows>{{kYardsticks + chain - 1}}) {
    for (int model = 0; model < design.models; ++model) {
      Rows entries = rows;
      for (int& row : entries) row = row * design.models + model;
      const Scene scene = sceneOf(entries.back());
      entrants.push_back({Pipeline(scene), entries, isTuned(scene.decision)});
    }
  }
  evaluateAll(*experiment.source(sceneOf(0)), entrants);

  std::vector<Trial> trials;
  for (const Entrant& entrant : entrants) {
    for (const int entry : entrant.entries) {
      for (const int split : sequence(design.folds, repeat * design.folds)) trials.push_back({entry, split});
      judge(entrant, sceneOf(entry), std::span(trials).last(design.folds));
    }
  }
  return trials;
}

}  // namespace skewlab
