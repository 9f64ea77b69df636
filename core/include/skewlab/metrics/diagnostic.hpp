// A diagnostic test whose results are reported in bands.
#pragma once

#include <skewlab/data/parameters.hpp>
#include <skewlab/metrics/curves.hpp>

namespace skewlab {

/// How many people with and without the condition had a result in one band.
struct BandCounts {
  double positive = 0;
  double negative = 0;
};

struct BandFinding {
  /// The band's share of the positives over its share of the negatives.
  double likelihoodRatio = 0;
  /// Of the condition, given a result in this band.
  double probability = 0;
  /// When this band and all before it are flagged.
  Confusion confusion;
};

struct Diagnosis {
  Ranking ranking;
  std::vector<BandFinding> bands;
};

/// The bands come most suspicious first. The decision's deployment replaces the table's own prevalence.
Diagnosis diagnose(std::span<const BandCounts> bands, const Settings& decision);

}  // namespace skewlab
