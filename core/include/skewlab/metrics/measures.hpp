// The one table of measures, from which outcomes, tournaments and the page all work.
#pragma once

#include <skewlab/metrics/ranking.hpp>

namespace skewlab {

struct Measure {
  const char* id;
  /// In TP, FP, FN and TN, with β, Cfp and Cfn for the stakes. Empty for an area.
  const char* formula;
  /// It has one of the two. A value that comes to 0/0 is NaN.
  double (*ofMatrix)(const Confusion& cells, const Stakes& stakes) = nullptr;
  double (*ofRanking)(const Ranking& ranking) = nullptr;
  bool lowerIsBetter = false;
  double least = 0;
  double greatest = 1;
};

std::span<const Measure> measures();
/// Throws an Error for an unknown one.
const Measure& chooseMeasure(std::string_view id);

/// The measures that need no threshold.
Fields areasOf(const Ranking& ranking);
/// Every measure of a confusion matrix, after those in `first`.
Fields measuresOf(const Confusion& cells, const Stakes& stakes, Fields first = {});
/// The areas, then every measure of the matrix at this threshold.
Fields measuresAt(const Ranking& ranking, double threshold, const Stakes& stakes);

}  // namespace skewlab
