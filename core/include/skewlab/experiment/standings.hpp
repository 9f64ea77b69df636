// What a tournament's trials allow one to say.
#pragma once

#include <skewlab/experiment/tournament.hpp>
#include <skewlab/metrics/intervals.hpp>

namespace skewlab {

/// One trial's values of one measure: see Trial.
struct TrialValue {
  int entry = 0;
  int split = 0;
  double value = 0;
  double pooled = 0;
  double threshold = 0;
  bool failed = false;
  /// The pooled value of the measure that the rule requires.
  double reached = 0;
};

struct Standing {
  /// The mean of the repeats' outcomes. It is NaN if any split has no finite value.
  Interval score;
  /// Less the same model's with no treatment, on the splits that both have.
  Interval difference;
  /// "better" or "worse" if that difference is clear, "same" if no split differs, else "unclear".
  std::string verdict;
  /// The median over the splits.
  double threshold = 0;
  /// How many of its splits failed, or left the measure undefined or infinite.
  int undefinedSplits = 0;
  /// Its mean of the required measure, if that is so far short that its score is no rival to the others.
  std::optional<double> shortfall;
};

struct Standings {
  std::vector<Standing> entries;
  /// Best first. It lacks the entries that have no score, or a shortfall.
  Rows ranked;
  /// The first of those, and all that it is not clearly better than.
  Rows contenders;
  /// The only contender, once every trial is in.
  std::optional<int> winner;
  /// How many splits every entry has had.
  int splitsDone = 0;
  bool complete = false;
  bool lowerIsBetter = false;
};

/// From any of the trials, in any order.
Standings standingsOf(const TournamentDesign& design, std::span<const TrialValue> trials,
                      std::string_view measure);

}  // namespace skewlab
