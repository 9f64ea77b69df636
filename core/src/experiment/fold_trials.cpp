#include "fold_trials.hpp"

#include <skewlab/experiment/results.hpp>

#include "keys.hpp"

namespace skewlab {
namespace {

/// The scenes of one job, with the scores that each has given so far to rows that it had not seen.
class Heat {
 public:
  Heat(const Dataset& data, std::span<const Scene> scenes, std::span<Trial> trials)
      : data_(data), scenes_(scenes), trials_(trials), scores_(scenes.size(), Vector(data.rows())) {}

  /// Resamples the rows outside `heldOut` once, and has each entrant learn from them and score `scored`.
  void train(const Rows& entrants, const Rows& heldOut, const Rows& scored) {
    if (entrants.empty()) return;
    try {
      const Prepared prepared = prepare(select(data_, allExcept(data_.rows(), heldOut)), scenes_.front());
      const Matrix x = select(data_.x, scored);
      for (int i = 0; i < count(entrants); ++i) {
        if (i > 0 && modelKey(scenes_[entrants[i]]) == modelKey(scenes_[entrants[i - 1]])) {
          shareFit(entrants[i], entrants[i - 1], scored);
        } else {
          fit(entrants[i], prepared, x, scored);
        }
      }
    } catch (const Error& error) {
      for (const int entrant : entrants) trials_[entrant].error = error.note();
    }
  }

  Ranking ranking(int entrant, const Rows& rows) const { return rankingOf(rows, data_, scores_[entrant]); }

 private:
  void fit(int entrant, const Prepared& prepared, const Matrix& x, const Rows& scored) {
    Trial& trial = trials_[entrant];
    try {
      Fitted fitted = fitResampled(prepared.history, prepared.scaler, scenes_[entrant]);
      scores_[entrant](scored) = fitted.score(x, fitted.notes);
      merge(trial.notes, prepared.history.notes);
      merge(trial.notes, fitted.notes);
    } catch (const Error& error) {
      trial.error = error.note();
    }
  }

  void shareFit(int entrant, int twin, const Rows& scored) {
    for (const int row : scored) scores_[entrant][row] = scores_[twin][row];
    merge(trials_[entrant].notes, trials_[twin].notes);
    if (trials_[twin].error) trials_[entrant].error = trials_[twin].error;
  }

  const Dataset& data_;
  std::span<const Scene> scenes_;
  std::span<Trial> trials_;
  std::vector<Vector> scores_;
};

}  // namespace

void tryOnFold(const Dataset& data, const std::vector<Rows>& folds, int fold, std::span<const Scene> scenes,
               std::span<Trial> trials) {
  const Rows& test = folds[fold];
  Heat heat(data, scenes, trials);
  heat.train(sequence(count(scenes)), test, test);

  Rows tuned;
  for (int i = 0; i < count(scenes); ++i) {
    if (isTuned(scenes[i].decision)) tuned.push_back(i);
  }
  // Validation scores come from a second cross-validation among the other folds.
  for (const Rows& validation : folds) {
    if (&validation == &test) continue;
    Rows heldOut = test;
    heldOut.insert(heldOut.end(), validation.begin(), validation.end());
    heat.train(tuned, heldOut, validation);
  }

  for (int i = 0; i < count(scenes); ++i) {
    if (trials[i].error) continue;
    const Settings& decision = scenes[i].decision;
    const double threshold = isTuned(decision) ? tunedThreshold(heat.ranking(i, allExcept(data.rows(), test)),
                                                                decision, trials[i].notes)
                                               : untunedThreshold(decision);
    const Ranking ranking = atDeployment(heat.ranking(i, test), decision);
    // Scaled to all the rows, so that the cost means the same as in the scene's own results.
    const Ranking scaled = ranking.weightedTo(ranking.at(0).prevalence(), data.rows());
    trials[i].measures = measuresAt(scaled, threshold, stakesOf(decision));
  }
}

}  // namespace skewlab
