// Condensed nearest neighbours. Hart (1968), "The Condensed Nearest Neighbor Rule".
#include <utility>

#include "planning.hpp"

namespace skewlab {

Plan cnn(const Dataset& data, const Settings& /*settings*/, Random random) {
  Plan plan;
  Rows majority = rowsOf(data.y, kMajority);
  GrowingIndex kept(data.x, startCondensing(data, majority, random, plan));

  // Hart repeats the pass until it adds nothing. Here the second pass never can: only majority rows
  // join, so a row whose nearest kept row is majority will always have such a one.
  Stage grow{.id = "condense", .effect = Effect::keep, .links = {.k = 1}};
  Stage drop{.id = "drop-redundant", .effect = Effect::remove, .links = {.k = 1}};
  for (const int row : majority) {
    const int nearest = kept.nearestTo(row);
    const bool wrong = data.y[nearest] == kMinority;
    if (wrong) kept.add(row);
    visit(wrong ? grow : drop, row, nearest);
  }
  plan.stages.push_back(std::move(grow));
  plan.stages.push_back(std::move(drop));
  noteCleaning(data, plan);
  return plan;
}

}  // namespace skewlab
