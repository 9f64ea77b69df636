// A scene's treatment beside its yardsticks.
#pragma once

#include <skewlab/experiment/experiment.hpp>
#include <skewlab/metrics/rounding.hpp>

namespace skewlab {

/// The scene's pipeline under the scene's decision rule.
Outcome outcomeOf(Experiment& experiment, const Scene& scene);
/// The same, for each fold by itself.
std::vector<SplitOutcome> foldOutcomesOf(Experiment& experiment, const Scene& scene);

/// One fold of fixed data leaves no other to tune on.
bool canTune(Experiment& experiment, const Scene& scene);

struct Results {
  Outcome treatment;
  /// The same model and rule without resampling.
  Outcome baseline;
  /// That one again, tuned for F1 if the rule is manual. A table of scores may be too small to have one.
  std::optional<Outcome> tunedBaseline;
  /// Tuned likewise. Only generated data has one.
  std::optional<Outcome> best;
  /// The treatment's matrix, from which its cost too can be worked out if that is the rule.
  RoundedConfusion rounded;
  Histogram histogram;
  Shared<FittedPipeline> treatmentFit;
  Shared<FittedPipeline> baselineFit;
  int testRows = 0;
  int folds = 0;
  /// See splitRuleOf. Generated data has "fresh".
  std::string split;
  /// Those of the fit that the plot shows, then whatever else the judged fits have to say.
  Notes notes;
};

Results resultsOf(Experiment& experiment, const Scene& scene);

/// The curves of the results with every corner, where an Outcome has only what a chart can tell apart.
struct ExactCurves {
  Curve treatment;
  Curve baseline;
  std::optional<Curve> best;
};

ExactCurves exactCurvesOf(Experiment& experiment, const Scene& scene);

/// The rows that a scene is judged on.
struct TestRows {
  /// With the weights that give the scene's measures, unless those are all 1.
  Dataset data;
  /// NaN for a row that no split tests.
  Vector scores;
  /// The rows that each split tests, and those that it trains on if they are of the same data.
  std::vector<Rows> folds;
  std::vector<Rows> training;
};

TestRows testRowsOf(Experiment& experiment, const Scene& scene);

}  // namespace skewlab
