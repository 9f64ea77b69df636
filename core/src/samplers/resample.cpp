#include <algorithm>
#include <limits>
#include <skewlab/data/checks.hpp>
#include <skewlab/samplers/resample.hpp>
#include <utility>

#include "categories.hpp"

namespace skewlab {
namespace {

/// Turns the row numbers that a sampler saw into those of the history.
void renumber(Plan& plan, const Rows& numbers) {
  const auto translate = [&](Rows& rows) {
    for (int& row : rows) row = numbers[row];
  };
  for (Stage& stage : plan.stages) {
    translate(stage.order);
    translate(stage.links.rows);
    for (Mark& mark : stage.marks) translate(mark.rows);
    for (Group& group : stage.groups) translate(group.rows);
  }
  for (Child& child : plan.children) {
    child.parent = numbers[child.parent];
    if (child.neighbor >= 0) child.neighbor = numbers[child.neighbor];
  }
}

void append(Dataset& data, const std::vector<Child>& children) {
  int row = data.rows();
  const int total = row + count(children);
  const bool weighted = data.weights.size() > 0;
  data.x = withChildren(std::move(data.x), children);
  data.y.resize(total);
  if (weighted) data.weights.conservativeResize(total);
  for (const Child& child : children) {
    data.y[row] = data.y[child.parent];
    if (weighted) data.weights[row] = data.weights[child.parent];
    ++row;
  }
}

void dropRemoved(History& history, const std::vector<Stage>& stages) {
  for (const Stage& stage : stages) {
    if (stage.effect != Effect::remove) continue;
    Labels removed(history.rows.rows(), 0);
    for (const int row : stage.order) removed[row] = 1;
    std::erase_if(history.kept, [&](int row) { return removed[row] == 1; });
  }
}

void apply(History& history, const Sampler& sampler, const Random& random) {
  const bool whole = count(history.kept) == history.rows.rows();
  const Dataset remaining = whole ? Dataset{} : select(history.rows, history.kept);
  if (!whole) checkLabels("What the earlier samplers left", remaining.y);
  const Dataset& data = whole ? history.rows : remaining;
  const auto planOn = [&](const Dataset& rows) {
    return sampler.entry->function(rows, sampler.settings, random);
  };
  const bool mixed = !data.levels.empty();
  Plan plan = mixed ? planOn(forDistances(data)) : planOn(data);

  checkSize("The resampled data", history.rows.rows() + count(plan.children), history.rows.features());
  const Rows added = sequence(count(plan.children), history.rows.rows());
  history.kept.insert(history.kept.end(), added.begin(), added.end());
  if (!whole) renumber(plan, history.kept);
  append(history.rows, plan.children);
  if (mixed) voteOnCategories(history.rows, plan, random.fork("votes"));
  dropRemoved(history, plan.stages);

  history.children.insert(history.children.end(), plan.children.begin(), plan.children.end());
  merge(history.notes,
        withDetail(withDetail(plan.notes, {"method", sampler.entry->id}), {"place", count(history.steps)}));
  history.steps.push_back({sampler.entry->id, std::move(plan.stages)});
}

}  // namespace

History resample(Dataset data, std::span<const Sampler> chain, const Random& random) {
  checkDataset("data", data);
  History history;
  history.kept = sequence(data.rows());
  history.rows = std::move(data);
  for (int step = 0; step < count(chain); ++step) apply(history, chain[step], random.fork(step));
  return history;
}

std::span<const int> votersOf(const History& history, int row) {
  for (const Step& step : history.steps) {
    const auto found = std::ranges::find(step.stages, kFindNeighbors, &Stage::id);
    // The stage after it creates the children.
    if (found == step.stages.end() || !std::ranges::binary_search(std::next(found)->order, row)) continue;
    const int parent = history.children[row - history.inputRows()].parent;
    return found->links.of(static_cast<int>(std::ranges::find(found->order, parent) - found->order.begin()));
  }
  return {};
}

Matrix withChildren(Matrix x, const std::vector<Child>& children) {
  auto row = x.rows();
  x.conservativeResize(row + count(children), Eigen::NoChange);
  for (const auto& [parent, neighbor, gap] : children) {
    x.row(row++) = x.row(parent) + gap * (x.row(neighbor < 0 ? parent : neighbor) - x.row(parent));
  }
  return x;
}

Dataset keptRows(History history) {
  if (count(history.kept) == history.rows.rows()) return std::move(history.rows);
  return select(history.rows, history.kept);
}

Ancestry ancestry(const History& history) {
  const int inputs = history.inputRows();
  const auto trace = [&](const auto& self, int row) -> Child {
    if (row < inputs) return {.parent = row};
    const Child child = history.children[row - inputs];
    if (child.parent < inputs && child.neighbor < inputs) return child;
    const Child from = self(self, child.parent);
    if (child.neighbor < 0) return from;
    const Child to = self(self, child.neighbor);
    const bool betweenCopies = from.neighbor < 0 && to.neighbor < 0;
    return {from.parent, to.parent, betweenCopies ? child.gap : std::numeric_limits<double>::quiet_NaN()};
  };
  const auto size = history.kept.size();
  Ancestry result{Rows(size), Rows(size), std::vector<double>(size)};
  for (std::size_t i = 0; i < size; ++i) {
    const Child place = trace(trace, history.kept[i]);
    result.origin[i] = place.parent;
    result.neighbor[i] = place.neighbor;
    result.gap[i] = place.gap;
  }
  return result;
}

std::vector<Mark> marksOf(const History& history, int limit) {
  std::vector<Mark> marks{{"removed", allExcept(history.rows.rows(), history.kept)}};
  for (const Step& step : history.steps) {
    for (const Stage& stage : step.stages) {
      for (const Mark& mark : stage.marks) {
        std::erase_if(marks, [&](const Mark& earlier) { return earlier.name == mark.name; });
        marks.push_back(mark);
      }
    }
  }
  for (Mark& mark : marks) {
    std::erase_if(mark.rows, [&](int row) { return row >= limit; });
    if (!std::ranges::is_sorted(mark.rows)) std::ranges::sort(mark.rows);
  }
  return marks;
}

}  // namespace skewlab
