// Random undersampling: a sample of the majority rows, drawn without replacement.
#include "planning.hpp"

namespace skewlab {

Plan randomUnder(const Dataset& data, const Settings& settings, Random random) {
  Plan plan;
  Rows majority = rowsOf(data.y, kMajority);
  const int wanted = majorityWanted(data, settings.number("ratio"), plan);
  if (wanted == count(majority)) return plan;

  random.shuffleFront(majority, wanted);
  const auto rest = majority.begin() + wanted;
  plan.stages.push_back({.id = "draw", .effect = Effect::keep, .order = Rows(majority.begin(), rest)});
  plan.stages.push_back(
      {.id = "drop-undrawn", .effect = Effect::remove, .order = Rows(rest, majority.end())});
  return plan;
}

}  // namespace skewlab
