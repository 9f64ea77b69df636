#pragma once

#include <skewlab/metrics/ranking.hpp>

namespace skewlab {

/// Whether scores can be read as probabilities. The lists hold those of ten equal bins that have rows.
struct Reliability {
  /// The mean score.
  std::vector<double> predicted;
  /// The minority's share of the bin.
  std::vector<double> observed;
  /// The bin's share of all rows.
  std::vector<double> share;
  /// The mean squared difference between score and label.
  double brier = 0;
  double meanScore = 0;
};

/// Of the scores after `shiftOdds`. Throws an Error unless they lie in [0, 1].
Reliability reliabilityOf(const Ranking& ranking, double oddsFactor = 1);

/// The probability whose odds are `factor` times as high.
inline double shiftOdds(double probability, double factor) {
  return probability * factor / (probability * factor + (1 - probability));
}

/// The factor that carries a probability learned under one prior to another (Elkan 2001).
inline double priorShift(double from, double to) {
  return to * (1 - from) / ((1 - to) * from);
}

}  // namespace skewlab
