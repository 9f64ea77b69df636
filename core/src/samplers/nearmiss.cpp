// NearMiss. Mani and Zhang (2003), "kNN Approach to Unbalanced Data Distributions: A Case Study
// Involving Information Extraction".
#include <skewlab/data/sorting.hpp>

#include "planning.hpp"

namespace skewlab {

Plan nearmiss(const Dataset& data, const Settings& settings, Random /*random*/) {
  Plan plan;
  const Rows majority = rowsOf(data.y, kMajority);
  const int wanted = majorityWanted(data, settings.number("ratio"), plan);
  if (wanted == count(majority)) return plan;

  // Variant 1 measures to the k nearest minority rows, and variant 2 to the k farthest.
  const Rows minority = rowsOf(data.y, kMinority);
  const Matrix points = select(data.x, majority);
  const int k = settings.integer("k");
  const NeighborLists measured = settings.integer("variant") == 1
                                     ? NeighborIndex(data.x, minority).ofPoints(points, k)
                                     : farthestRows(data.x, minority, points, k);
  noteShortLists(measured, settings, "k", plan);
  const std::vector<double> distances = meanDistances(data.x, points, measured);
  const Rows ranked = sortedOrder(distances);

  const auto record = [&](const char* id, Effect effect, int from, int to) {
    const auto places = std::span(ranked).subspan(from, to - from);
    const std::vector<double> blank(places.size());
    Stage stage{.id = id,
                .effect = effect,
                .order = Rows(places.size()),
                .links = measured.only(places),
                .facts = {{"distance", blank}, {"rank", blank}},
                .values = {{"k", measured.k},
                           {"variant", settings["variant"]},
                           {"kept", wanted},
                           {"limit", distances[ranked[wanted - 1]]}}};
    for (int i = 0; i < count(places); ++i) {
      stage.order[i] = majority[places[i]];
      stage.facts[0].values[i] = distances[places[i]];
      stage.facts[1].values[i] = from + i + 1;
    }
    plan.stages.push_back(std::move(stage));
  };
  record("keep-closest", Effect::keep, 0, wanted);
  record("drop-distant", Effect::remove, wanted, count(majority));
  return plan;
}

}  // namespace skewlab
