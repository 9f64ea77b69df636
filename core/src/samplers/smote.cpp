// SMOTE. Chawla, Bowyer, Hall and Kegelmeyer (2002), "SMOTE: Synthetic Minority Over-sampling Technique".
#include "interpolation.hpp"
#include "planning.hpp"

namespace skewlab {

Plan smote(const Dataset& data, const Settings& settings, Random random) {
  Plan plan;
  const int wanted = childrenWanted(data, settings.number("ratio"), plan);
  if (wanted == 0) return plan;

  const Rows minority = rowsOf(data.y, kMinority);
  requireTwoMinority(minority);
  NeighborLists neighbors = NeighborIndex(data.x, minority).ofMembers(minority, settings.integer("k"));
  noteShortLists(neighbors, settings, "k", plan);

  const std::vector<int> shares = evenShares(wanted, count(minority), random.fork("shares"));
  interpolate(data, minority, shares, std::move(neighbors), random, plan);
  return plan;
}

}  // namespace skewlab
