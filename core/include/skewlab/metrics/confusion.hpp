#pragma once

namespace skewlab {

/// The weight in each cell. The minority is the positive class. A measure that comes to 0/0 is NaN.
struct Confusion {
  double tp = 0;
  double fp = 0;
  double fn = 0;
  double tn = 0;

  double total() const { return tp + fp + fn + tn; }
  double prevalence() const { return (tp + fn) / total(); }
  double precision() const { return tp / (tp + fp); }
  double recall() const { return tp / (tp + fn); }
  double falsePositiveRate() const { return fp / (fp + tn); }
  double fBeta(double beta) const {
    return (1 + beta * beta) * tp / ((1 + beta * beta) * tp + beta * beta * fn + fp);
  }

  Confusion operator+(const Confusion& other) const {
    return {tp + other.tp, fp + other.fp, fn + other.fn, tn + other.tn};
  }
};

/// How much each kind of mistake matters.
struct Stakes {
  double beta = 2;
  double missCost = 10;
  double falseAlarmCost = 1;

  double cost(const Confusion& cells) const { return cells.fp * falseAlarmCost + cells.fn * missCost; }
  /// The cheapest threshold for calibrated scores (Elkan 2001).
  double breakEven() const { return falseAlarmCost / (falseAlarmCost + missCost); }
};

}  // namespace skewlab
