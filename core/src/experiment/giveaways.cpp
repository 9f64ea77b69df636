#include "giveaways.hpp"

#include <algorithm>
#include <skewlab/data/folds.hpp>
#include <skewlab/metrics/curves.hpp>

namespace skewlab {

Notes giveawaysOf(const Table& table) {
  constexpr double kLeastArea = 0.99;
  constexpr int kMostOfClass = 2'000;
  constexpr int kMostNotes = 3;
  // With fewer rows in a class, or for each level, chance alone can part the classes.
  constexpr int kLeastRows = 10;
  Random random(0);
  Dataset sample = sampleOfEachClass(table.rows.data, kMostOfClass, random);
  if (std::min(countOf(sample.y, kMinority), countOf(sample.y, kMajority)) < kLeastRows) return {};
  sample.x = table.encoder.encode(std::move(sample.x));
  sample.levels = table.encoder.levels();
  const Matrix evidence = minoritySharesOfLevels(sample);
  Notes notes;
  for (int column = 0; column < sample.features() && count(notes) < kMostNotes; ++column) {
    if (sample.isCategory(column) && sample.levels[column] * kLeastRows > sample.rows()) continue;
    const double area = rocAuc({sample.y, evidence.col(column), {}});
    if (std::max(area, 1 - area) < kLeastArea) continue;
    const int feature = table.encoder.sourceOf(column);
    merge(notes, {{"gives-away",
                   "The column \"{column}\" alone all but tells the class. If it is known only after the "
                   "outcome, leave it out.",
                   {{"column", table.names[feature]}, {"feature", feature}}}});
  }
  return notes;
}

}  // namespace skewlab
