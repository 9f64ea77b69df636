#include "planning.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <skewlab/data/checks.hpp>
#include <utility>

namespace skewlab {
namespace {

void noteRatioMet(int minority, int majority, double ratio, Plan& plan) {
  plan.notes.push_back({"ratio-met",
                        "{minority} minority to {majority} majority rows already meet the ratio {ratio}, so "
                        "nothing changed.",
                        {{"minority", minority}, {"majority", majority}, {"ratio", ratio}}});
}

}  // namespace

void checkRowsAfter(double rows, const Dataset& data) {
  if (rows > kMaxRows) checkSize("The resampled data", rows, data.features());
}

int childrenWanted(const Dataset& data, double ratio, Plan& plan) {
  const int minority = countOf(data.y, kMinority);
  const int majority = data.rows() - minority;
  const double target = std::round(ratio * majority);
  if (target <= minority) {
    noteRatioMet(minority, majority, ratio, plan);
    return 0;
  }
  checkRowsAfter(majority + target, data);
  return static_cast<int>(target) - minority;
}

int majorityWanted(const Dataset& data, double ratio, Plan& plan) {
  const int minority = countOf(data.y, kMinority);
  const int majority = data.rows() - minority;
  const double target = std::max(1.0, std::round(minority / ratio));
  if (target < majority) return static_cast<int>(target);
  noteRatioMet(minority, majority, ratio, plan);
  return majority;
}

void noteShortLists(const NeighborLists& lists, const Settings& settings, const char* name, Plan& plan) {
  noteShortLists(name, settings.integer(name), lists.k, plan.notes);
}

std::vector<double> majorityCounts(const NeighborLists& lists, const Labels& y) {
  std::vector<double> counts(lists.rows.size() / lists.k);
  for (int i = 0; i < count(counts); ++i) {
    for (const int row : lists.of(i)) counts[i] += static_cast<double>(y[row] == kMajority);
  }
  return counts;
}

void create(const char* id, std::vector<Child> children, const Dataset& data, Plan& plan) {
  plan.stages.push_back(
      {.id = id, .effect = Effect::create, .order = sequence(count(children), data.rows())});
  plan.children = std::move(children);
}

Rows startCondensing(const Dataset& data, Rows& majority, Random& random, Plan& plan) {
  const auto drawn = majority.begin() + random.below(count(majority));
  plan.stages.push_back({.id = "start", .effect = Effect::keep, .order = {*drawn}});
  majority.erase(drawn);
  return allExcept(data.rows(), majority);
}

void noteCleaning(const Dataset& data, Plan& plan) {
  std::array<int, 2> removed{};
  for (const Stage& stage : plan.stages) {
    if (stage.effect != Effect::remove) continue;
    for (const int row : stage.order) ++removed[data.y[row]];
  }
  if (removed[kMajority] + removed[kMinority] == 0) {
    plan.notes.emplace_back("nothing-removed", "The cleaner found nothing to remove.");
  } else if (removed[kMajority] == countOf(data.y, kMajority) ||
             removed[kMinority] == countOf(data.y, kMinority)) {
    plan.notes.emplace_back("class-emptied", "Cleaning removed a whole class.");
  }
}

}  // namespace skewlab
