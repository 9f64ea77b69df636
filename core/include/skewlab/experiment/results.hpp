#pragma once

#include <skewlab/experiment/experiment.hpp>
#include <skewlab/metrics/curves.hpp>

namespace skewlab {

/// How one classifier with one threshold does on unseen rows.
struct Outcome {
  /// Each fold's own, and their median.
  std::vector<double> thresholds;
  double threshold = 0;
  /// Summed over the folds.
  Confusion confusion;
  /// Those of measuresOf, with rocAuc and averagePrecision. Each is the mean over the folds that define it.
  Fields measures;
  /// Of the pooled scores.
  Curve curve;
  Notes notes;
};

/// The scene's pipeline under the scene's decision rule.
Outcome outcomeOf(Experiment& experiment, const Scene& scene);

/// At this threshold, whatever the rule.
Outcome outcomeAt(Experiment& experiment, const Scene& scene, double threshold);
/// Of a cross-validation of one's own, counted in rows, at the decision's untuned threshold.
Outcome untunedOutcome(const Tested& tested, const Settings& decision);

struct Results {
  Outcome treatment;
  /// The same model without resampling: at the manual threshold (else 0.5), and at a tuned one.
  Outcome baseline;
  Outcome tunedBaseline;
  /// At a tuned threshold. Only generated data has one.
  std::optional<Outcome> best;
  Histogram histogram;
  Shared<Fitted> treatmentFit;
  Shared<Fitted> baselineFit;
  int testRows = 0;
  int folds = 0;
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

}  // namespace skewlab
