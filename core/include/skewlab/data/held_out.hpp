// Unseen rows of a population, drawn so that few of them measure a rare class well.
#pragma once

#include <skewlab/data/population.hpp>

namespace skewlab {

/// Rows of each class, whatever the prevalence. A plain sample would hold a handful of minority rows.
struct SampleSize {
  int majority;
  int minority;
};

inline constexpr SampleSize kTestSize{18'000, 2'000};
inline constexpr SampleSize kValidationSize{9'000, 1'000};

/// An importance sample. The false alarms that decide precision are majority rows that look like the
/// minority, and a plain sample has too few. So the last quarter of the majority's rows come from the
/// minority's density p1, and every majority row weighs p0 / (0.75 p0 + 0.25 p1).
struct HeldOut {
  HeldOut(const Population& population, Draws draws);

  /// Its weights hold within each class, and do not yet stand for a prevalence.
  Dataset data;
  /// For each row: see Population::densityRatio.
  Vector densityRatio;
};

}  // namespace skewlab
