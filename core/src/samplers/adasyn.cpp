// ADASYN. He, Bai, Garcia and Li (2008), "ADASYN: Adaptive Synthetic Sampling Approach for
// Imbalanced Learning".
#include <algorithm>
#include <numeric>

#include "interpolation.hpp"
#include "planning.hpp"

namespace skewlab {

Plan adasyn(const Dataset& data, const Settings& settings, Random random) {
  Plan plan;
  const int wanted = childrenWanted(data, settings.number("ratio"), plan);
  if (wanted == 0) return plan;
  const Rows minority = rowsOf(data.y, kMinority);
  requireTwoMinority(minority);

  // A row is as hard to learn as there are majority rows among its k nearest.
  const int k = settings.integer("k");
  NeighborLists around = NeighborIndex(data.x, sequence(data.rows())).ofMembers(minority, k);
  noteShortLists(around, settings, "k", plan);
  const std::vector<double> majority = majorityCounts(around, data.y);
  const double sum = std::accumulate(majority.begin(), majority.end(), 0.0);
  if (sum == 0) {
    plan.notes.emplace_back("even-shares",
                            "No minority row has a majority neighbour, so the new rows were shared evenly.");
  }
  const std::vector<int> children = sum == 0 ? evenShares(wanted, count(minority), random.fork("shares"))
                                             : proportionalShares(wanted, majority);
  std::vector<double> shares = majority;
  for (double& share : shares) share = sum == 0 ? 1.0 / count(minority) : share / sum;
  const int used = around.k;
  plan.stages.push_back(
      {.id = sum == 0 ? "share-evenly" : "weigh",
       .order = minority,
       .links = std::move(around),
       .linksAreNearest = true,
       .facts = {{"majority", majority}, {"share", shares}, {"children", {children.begin(), children.end()}}},
       .values = {{"k", used}, {"total", wanted}, {"sum", sum}}});

  // Rows that have children mix with the minority only.
  Rows parents;
  std::vector<int> broods;
  for (int i = 0; i < count(minority); ++i) {
    if (children[i] == 0) continue;
    parents.push_back(minority[i]);
    broods.push_back(children[i]);
  }
  NeighborLists neighbors = NeighborIndex(data.x, minority).ofMembers(parents, k);
  noteShortLists(neighbors, settings, "k", plan);
  interpolate(data, parents, broods, std::move(neighbors), random, plan);
  return plan;
}

}  // namespace skewlab
