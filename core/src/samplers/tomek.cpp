// Tomek links. Tomek (1976), "Two Modifications of CNN".
#include <algorithm>
#include <utility>

#include "links.hpp"
#include "planning.hpp"

namespace skewlab {

void breakLinks(const Dataset& data, Rows members, bool bothEnds, Plan& plan) {
  // Every link has a minority end, so only the minority and their nearest rows need to be asked.
  NeighborIndex index(data.x, std::move(members));
  const Rows minority = rowsOf(data.y, kMinority);
  const Rows nearest = index.ofMembers(minority, 1).rows;
  Rows suitors;
  Rows courted;
  for (int i = 0; i < count(minority); ++i) {
    if (data.y[nearest[i]] == kMinority) continue;
    suitors.push_back(minority[i]);
    courted.push_back(nearest[i]);
  }
  const Rows answers = index.ofMembers(courted, 1).rows;

  Stage link{.id = "link", .links = {.k = 1}, .linksAreNearest = true};
  Stage drop{.id = "drop-linked", .effect = Effect::remove, .links = {.k = 1}, .linksAreNearest = true};
  Rows linked;
  for (int i = 0; i < count(suitors); ++i) {
    if (answers[i] != suitors[i]) continue;
    visit(link, suitors[i], courted[i]);
    visit(drop, courted[i], suitors[i]);
    if (bothEnds) visit(drop, suitors[i], courted[i]);
    linked.insert(linked.end(), {suitors[i], courted[i]});
  }
  link.marks = {{"linked", linked}};
  plan.stages.push_back(std::move(link));
  plan.stages.push_back(std::move(drop));
}

Plan tomek(const Dataset& data, const Settings& settings, Random /*random*/) {
  Plan plan;
  breakLinks(data, sequence(data.rows()), settings["clean"] == "both", plan);
  noteCleaning(data, plan);
  return plan;
}

}  // namespace skewlab
