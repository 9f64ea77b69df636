#include <algorithm>
#include <atomic>
#include <skewlab/data/checks.hpp>
#include <skewlab/data/table.hpp>
#include <utility>

namespace skewlab {

Table::Table(Dataset data) {
  checkDataset("table", data);
  static std::atomic<int> made = 0;
  serial = ++made;
  scaler = scalerOf(data.x);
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
  return use;
}

}  // namespace skewlab
