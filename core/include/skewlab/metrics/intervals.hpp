#pragma once

#include <vector>

namespace skewlab {

/// One quantity on each split of a repeated evaluation.
struct SplitValues {
  /// Of each repeat. 1 means fresh samples, which share no rows.
  int folds = 1;
  /// The split's own, which give the spread, and those of its whole repeat, which give the mean.
  std::vector<double> own;
  std::vector<double> pooled;

  void add(double ofSplit, double ofRepeat);
  /// Give or take rounding.
  bool areAllZero() const;
};

/// A mean with its 95% confidence interval. The ends are NaN where none can be claimed.
struct Interval {
  double mean = 0;
  double low = 0;
  double high = 0;
  /// How many values it rests on.
  int splits = 0;
};

/// Student's, cut to the range that the quantity can take. Folds of one data set share rows, and so agree
/// more than fresh samples would, which it corrects for (Nadeau and Bengio 2003).
/// No value is left out: if any is not finite, there is no mean. If half are tied, there are no ends.
Interval intervalOf(const SplitValues& values, double least, double greatest);

/// Whether their interval excludes 0 or, where none is claimed, the values pass a sign test.
bool differsFromZero(const SplitValues& values, const Interval& interval);

/// The t that Student's distribution exceeds, in either direction, with probability 0.05.
double criticalT(int degrees);

}  // namespace skewlab
