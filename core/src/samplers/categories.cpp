#include "categories.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <skewlab/data/one_hot.hpp>
#include <skewlab/data/sorting.hpp>

namespace skewlab {
namespace {

/// The paper's Med.
double medianDeviation(const Dataset& data) {
  const Matrix minority = select(data.x, rowsOf(data.y, kMinority));
  std::vector<double> deviations;
  for (int column = 0; column < data.features(); ++column) {
    if (data.isCategory(column)) continue;
    // About the first value, so that a constant column gives exactly 0.
    const Vector values = minority.col(column).array() - minority(0, column);
    deviations.push_back(std::sqrt((values - values.mean()).square().mean()));
  }
  const double med = interpolatedMedian(std::move(deviations));
  return med > 0 ? med : 1;
}

Matrix byLevelsApart(const Dataset& data) {
  std::vector<OneHotFeature> features = oneHotFeatures(data.levels);
  // Two levels need only one feature, which then has to span the whole distance.
  const auto isBinary = [&](const OneHotFeature& feature) { return data.levels[feature.column] == 2; };
  std::erase_if(features,
                [&](const OneHotFeature& feature) { return isBinary(feature) && feature.level == 0; });
  Matrix x = oneHot(data.x, features, medianDeviation(data) / std::numbers::sqrt2);
  for (int i = 0; i < count(features); ++i) {
    if (isBinary(features[i])) x.col(i) *= std::numbers::sqrt2;
  }
  return x;
}

Rows commonestLevels(const Dataset& data, int column, std::span<const int> voters) {
  Rows votes(data.levels[column]);
  for (const int row : voters) ++votes[static_cast<int>(data.x(row, column))];
  const int most = std::ranges::max(votes);
  Rows winners;
  for (int level = 0; level < count(votes); ++level) {
    if (votes[level] == most) winners.push_back(level);
  }
  return winners;
}

}  // namespace

Dataset forDistances(const Dataset& data) {
  const bool hasNumbers = std::ranges::count(data.levels, 0) > 0;
  if (hasNumbers) return {byLevelsApart(data), data.y, data.weights};
  // With two classes, the value difference of two levels is twice the gap between their minority shares.
  return {2 * minoritySharesOfLevels(data), data.y, data.weights};
}

void voteOnCategories(Dataset& rows, const Plan& plan, const Random& random) {
  const auto stage = std::ranges::find(plan.stages, kFindNeighbors, &Stage::id);
  if (stage == plan.stages.end()) return;
  const int first = rows.rows() - count(plan.children);
  for (int column = 0; column < rows.features(); ++column) {
    if (!rows.isCategory(column)) continue;
    Random ties = random.fork(column);
    // Children come parent by parent, in the stage's order.
    int child = 0;
    for (int place = 0; place < count(stage->order); ++place) {
      const Rows winners = commonestLevels(rows, column, stage->links.of(place));
      for (; child < count(plan.children) && plan.children[child].parent == stage->order[place]; ++child) {
        rows.x(first + child, column) = winners[ties.below(count(winners))];
      }
    }
  }
}

}  // namespace skewlab
