#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>
#include <skewlab/data/checks.hpp>
#include <skewlab/data/sorting.hpp>
#include <skewlab/data/table.hpp>
#include <utility>

namespace skewlab {
namespace {

bool hasTwoValues(const Matrix& x, int column) {
  std::vector<double> seen;
  for (const double value : x.col(column)) {
    if (!std::isnan(value) && std::ranges::find(seen, value) == seen.end()) seen.push_back(value);
    if (count(seen) > 2) break;
  }
  return count(seen) == 2;
}

Rows numbered(const Vector& ids) {
  const Vector sortable = ids.isNaN().select(kMaxMagnitude, ids);
  Rows groups(ids.size());
  int group = -1;
  double last = std::numeric_limits<double>::quiet_NaN();
  for (const int row : sortedOrder({sortable.data(), groups.size()})) {
    groups[row] = group += static_cast<int>(ids[row] != last);
    last = ids[row];
  }
  return groups;
}

/// Checks all but the gaps, and tells of the first infinity.
std::optional<Note> checkValues(const Matrix& x) {
  std::optional<Note> infinity;
  for (int row = 0; row < x.rows(); ++row) {
    for (int feature = 0; feature < x.cols(); ++feature) {
      const double value = x(row, feature);
      if (std::isnan(value) || std::abs(value) <= kMaxMagnitude || (infinity && std::isinf(value))) continue;
      infinity = badValue("table.x", value, row, feature);
      if (std::isfinite(value)) throw Error(*infinity);
    }
  }
  return infinity;
}

}  // namespace

Table::Table(Dataset data, TableFacts facts)
    : names(std::move(facts.names)), groups(numbered(facts.groups)), times(std::move(facts.times)) {
  checkLayout("table", static_cast<double>(data.x.size()), data.features());
  checkLength("table.y", count(data.y), data.rows());
  onlyScores = checkValues(data.x);
  checkLabels("table.y", data.y);
  checkWeights("table.weights", data.weights, data.y);
  if (!groups.empty()) checkLength("table.groups", count(groups), data.rows());
  if (times.size() > 0) checkLength("table.times", times.size(), data.rows());
  if (!names.empty() && count(names) != data.features()) {
    fail("column-mismatch", "table.columns has {columns} items, but the table has {features} features.",
         {{"columns", count(names)}, {"features", data.features()}});
  }
  while (count(names) < data.features()) names.push_back(std::to_string(count(names)));
  data.levels.resize(data.features());
  for (int column = 0; column < data.features(); ++column) {
    if (hasTwoValues(data.x, column)) data.levels[column] = 2;
  }
  static std::atomic<int> made = 0;
  serial = ++made;
  encoder = Encoder(data);
  rows = applyEdits(std::move(data), {}, Random(0));
}

TableUse chooseTableUse(std::shared_ptr<const Table> table, const Options& options) {
  const int last = table->rows.data.features() - 1;
  const auto column = [&](const char* name, int initial) {
    return integer(name, initial, {0, 1.0 * last}, {});
  };
  const Settings settings("A table",
                          {choice("axes", {"features", "components"}), column("across", 0),
                           column("up", std::min(1, last)), column("scores", 0), column("baseline", 0)},
                          options);
  TableUse use{.table = std::move(table),
               .components = settings["axes"] == "components",
               .axes = {settings.integer("across"), settings.integer("up")},
               .baseline = settings.integer("baseline")};
  if (find(options, "scores") != nullptr) use.scores = settings.integer("scores");
  if (const auto& refusal = use.table->onlyScores; refusal && !use.scores) throw Error(*refusal);
  return use;
}

}  // namespace skewlab
