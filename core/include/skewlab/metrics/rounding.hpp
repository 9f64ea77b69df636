// Weighted cases are fractional. These round them for a reader who will check the sums.
#pragma once

#include <skewlab/metrics/measures.hpp>

namespace skewlab {

/// Each class's cells add up to its rounded size, and those to the rounded total.
struct RoundedConfusion {
  Confusion cells;
  int decimals = 0;
};

/// In the fewest decimals from which precision, recall, F1 and the false positive rate come out right to
/// two digits, and `also`, if given, to three.
RoundedConfusion forHandCalculation(const Confusion& cells, const Stakes& stakes,
                                    const Measure* also = nullptr);

/// The same shares as whole cases that add up to `cases`.
Confusion inWholeCases(const Confusion& cells, int cases);

}  // namespace skewlab
