// The steps that samplers share.
#pragma once

#include <skewlab/samplers/samplers.hpp>

namespace skewlab {

/// Refuses a plan of too many rows. `resample` counts the values, since a sampler may see more features
/// than are stored.
void checkRowsAfter(double rows, const Dataset& data);

/// How many minority rows to add to reach `ratio`. Notes it when that is none.
int childrenWanted(const Dataset& data, double ratio, Plan& plan);
/// How many majority rows to keep to reach `ratio`. Notes it when that is all of them.
int majorityWanted(const Dataset& data, double ratio, Plan& plan);

/// Notes it when `lists` are shorter than the parameter `name` asked for.
void noteShortLists(const NeighborLists& lists, const Settings& settings, const char* name, Plan& plan);
/// The number of majority rows in each list.
std::vector<double> majorityCounts(const NeighborLists& lists, const Labels& y);

/// Adds children to the plan, with the stage `id` that creates them.
void create(const char* id, std::vector<Child> children, const Dataset& data, Plan& plan);

/// Adds a row to a stage whose rows have one link each.
inline void visit(Stage& stage, int row, int link) {
  stage.order.push_back(row);
  stage.links.rows.push_back(link);
}

/// The minority and one random row, which is taken out of `majority`.
Rows startCondensing(const Dataset& data, Rows& majority, Random& random, Plan& plan);
/// Notes it when the plan removes nothing, or a whole class.
void noteCleaning(const Dataset& data, Plan& plan);

}  // namespace skewlab
