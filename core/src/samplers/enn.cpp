// Edited nearest neighbours. Wilson (1972), "Asymptotic Properties of Nearest Neighbor Rules Using
// Edited Data", as Barandela, Valdovinos, Sánchez and Ferri (2004) apply it to imbalance.
#include "planning.hpp"

namespace skewlab {

Plan enn(const Dataset& data, const Settings& settings, Random /*random*/) {
  Plan plan;
  const Rows judged = settings["clean"] == "both" ? sequence(data.rows()) : rowsOf(data.y, kMajority);
  const NeighborLists voters =
      NeighborIndex(data.x, sequence(data.rows())).ofMembers(judged, settings.integer("k"));
  noteShortLists(voters, settings, "k", plan);

  // A row goes if more than half of its neighbours are of the other class.
  const std::vector<double> majority = majorityCounts(voters, data.y);
  Stage vote{.id = "vote", .effect = Effect::remove, .linksAreNearest = true, .values = {{"k", voters.k}}};
  Rows outvoted;
  std::vector<double> against;
  for (int i = 0; i < count(judged); ++i) {
    const double others = data.y[judged[i]] == kMinority ? majority[i] : voters.k - majority[i];
    if (2 * others <= voters.k) continue;
    vote.order.push_back(judged[i]);
    outvoted.push_back(i);
    against.push_back(others);
  }
  vote.links = voters.only(outvoted);
  vote.facts = {{"against", against}};
  plan.stages.push_back(std::move(vote));
  noteCleaning(data, plan);
  return plan;
}

}  // namespace skewlab
