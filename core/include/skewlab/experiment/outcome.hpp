// The one rule of summing up: areas are those of the pooled curve, and every other measure is that of
// the summed matrix.
#pragma once

#include <skewlab/experiment/pooling.hpp>
#include <skewlab/metrics/curves.hpp>

namespace skewlab {

/// The part of an outcome that no threshold changes.
struct WeightedScores {
  WeightedScores(const Tested& tested, const Weighting& weighting);

  Ranking pooled;
  /// Their matrices add up to the pooled one.
  std::vector<Ranking> splits;
  Curve curve;
  Fields areas;
  Notes notes;
};

/// One threshold for each split.
struct Thresholds {
  /// The same for all.
  Thresholds(double threshold, int splits) : values(splits, threshold) {}
  /// By the decision's rule, or for F1 if that is manual, at the share that the weighting gives.
  Thresholds(const Validated& validated, const Weighting& weighting, const Settings& decision);

  std::vector<double> values;
  /// What the rule requires, if anything.
  std::optional<Requirement> requirement;
  Notes notes;
};

/// A required precision or recall, beside what the test rows give.
struct Target {
  Requirement requirement;
  double reached = 0;
  bool met = false;
};

/// How one classifier with one decision rule does on unseen rows.
struct Outcome {
  /// Each split's own, and their median.
  std::vector<double> thresholds;
  double threshold = 0;
  Confusion confusion;
  /// Every one of measures().
  Fields measures;
  Curve curve;
  std::optional<Target> target;
  Notes notes;

  double measure(std::string_view id) const { return find(measures, id)->number(); }
};

Outcome summarise(const WeightedScores& scores, const Thresholds& thresholds, const Stakes& stakes);

/// One split by itself.
struct SplitOutcome {
  double threshold = 0;
  Confusion confusion;
  Fields measures;
};

std::vector<SplitOutcome> splitBySplit(const WeightedScores& scores, const Thresholds& thresholds,
                                       const Stakes& stakes);
/// Of each measure. One that any split leaves undefined is undefined.
Fields meanOf(std::span<const SplitOutcome> splits);

}  // namespace skewlab
