// What a tournament's trials allow one to say.
#pragma once

#include <skewlab/experiment/tournament.hpp>
#include <skewlab/metrics/intervals.hpp>

namespace skewlab {

/// One trial's value of one measure.
struct TrialValue {
  int entry = 0;
  int split = 0;
  double value = 0;
  bool failed = false;
};

struct Standing {
  Estimate score;
  /// Split by split, less the same model's with no treatment.
  Estimate difference;
  /// "better" or "worse" if that interval excludes 0, "same" if no split differs, else "unclear".
  std::string verdict;
};

struct Standings {
  std::vector<Standing> entries;
  /// Best first. It lacks the entries that failed on any split, or have no value.
  Rows ranked;
  /// The first of those, and all that it is not clearly better than.
  Rows contenders;
  /// The only contender, once every trial is in.
  std::optional<int> winner;
  bool complete = false;
  bool lowerIsBetter = false;
};

/// From any of the trials, in any order.
Standings standingsOf(const Layout& layout, std::span<const TrialValue> trials, std::string_view measure);

}  // namespace skewlab
