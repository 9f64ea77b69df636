// One-sided selection. Kubat and Matwin (1997), "Addressing the Curse of Imbalanced Training Sets:
// One-Sided Selection".
#include <utility>

#include "links.hpp"
#include "planning.hpp"

namespace skewlab {

Plan oss(const Dataset& data, const Settings& /*settings*/, Random random) {
  Plan plan;
  Rows majority = rowsOf(data.y, kMajority);
  NeighborIndex first(data.x, startCondensing(data, majority, random, plan));

  // Every majority row that the first set gets wrong joins it, all at once.
  const Rows nearest = first.ofPoints(select(data.x, majority), 1).rows;
  Stage add{.id = "add-misclassified", .effect = Effect::keep, .links = {.k = 1}};
  Stage drop{.id = "drop-redundant", .effect = Effect::remove, .links = {.k = 1}};
  for (int i = 0; i < count(majority); ++i) {
    visit(data.y[nearest[i]] == kMinority ? add : drop, majority[i], nearest[i]);
  }
  Rows kept = allExcept(data.rows(), drop.order);
  plan.stages.push_back(std::move(add));
  plan.stages.push_back(std::move(drop));

  breakLinks(data, std::move(kept), false, plan);
  noteCleaning(data, plan);
  return plan;
}

}  // namespace skewlab
