// Borderline-SMOTE. Han, Wang and Mao (2005), "Borderline-SMOTE: A New Over-Sampling Method in
// Imbalanced Data Sets Learning".
#include "interpolation.hpp"
#include "planning.hpp"

namespace skewlab {

Plan borderlineSmote(const Dataset& data, const Settings& settings, Random random) {
  Plan plan;
  const Rows minority = rowsOf(data.y, kMinority);
  NeighborIndex everyone(data.x, sequence(data.rows()));

  // Judge each minority row by the majority rows among its m nearest.
  NeighborLists around = everyone.ofMembers(minority, settings.integer("m"));
  noteShortLists(around, settings, "m", plan);
  const int m = around.k;
  const std::vector<double> majority = majorityCounts(around, data.y);
  Rows safe;
  Rows danger;
  Rows noise;
  for (int i = 0; i < count(minority); ++i) {
    if (majority[i] == m) {
      noise.push_back(minority[i]);
    } else if (2 * majority[i] >= m) {
      danger.push_back(minority[i]);
    } else {
      safe.push_back(minority[i]);
    }
  }
  plan.stages.push_back({.id = "judge",
                         .order = minority,
                         .links = std::move(around),
                         .linksAreNearest = true,
                         .facts = {{"majority", majority}},
                         .marks = {{"safe", safe}, {"danger", danger}, {"noise", noise}},
                         .values = {{"m", m}}});

  const int wanted = childrenWanted(data, settings.number("ratio"), plan);
  if (wanted == 0) return plan;
  requireTwoMinority(minority);
  if (danger.empty()) {
    plan.notes.push_back(
        {"no-danger",
         "No minority row is in danger ({safe} are safe, {noise} noise), so nothing changed.",
         {{"safe", count(safe)}, {"noise", count(noise)}}});
    return plan;
  }

  // Only danger rows have children. Variant 1 mixes them with the minority, variant 2 with either class.
  const int k = settings.integer("k");
  NeighborLists neighbors = settings.integer("variant") == 1
                                ? NeighborIndex(data.x, minority).ofMembers(danger, k)
                                : everyone.ofMembers(danger, k);
  noteShortLists(neighbors, settings, "k", plan);
  const std::vector<int> shares = evenShares(wanted, count(danger), random.fork("shares"));
  interpolate(data, danger, shares, std::move(neighbors), random, plan);
  return plan;
}

}  // namespace skewlab
