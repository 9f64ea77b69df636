// The calls that bring a user's table in, and take a scene's rows out.
#include "tables.hpp"

#include <utility>

#include "expose.hpp"
#include "records.hpp"
#include "scenes.hpp"

namespace skewlab::js {
namespace {

std::vector<std::pair<std::string, Shared<Table>>>& kept() {
  static std::vector<std::pair<std::string, Shared<Table>>> tables;
  return tables;
}

val dropTable(const val& arguments) {
  const auto id = arguments["id"].as<std::string>();
  if (std::erase_if(kept(), [&](const auto& entry) { return entry.first == id; }) > 0) experiment().forget();
  return val::undefined();
}

val keepTable(const val& arguments) {
  auto table = std::make_shared<const Table>(datasetFrom("table", arguments["table"]));
  dropTable(arguments);
  kept().emplace_back(arguments["id"].as<std::string>(), std::move(table));
  return val::undefined();
}

val rows(const val& arguments) {
  const Scene scene = sceneFrom(arguments["scene"]);
  const auto history = experiment().history(scene);
  const Ancestry places = ancestry(*history);
  const Dataset& original = experiment().training(scene)->data;
  return object({{"x", withChildren(original.x, history->children)},
                 {"y", history->rows.y},
                 {"features", original.features()},
                 {"inputRows", original.rows()},
                 {"kept", history->kept},
                 {"origin", places.origin},
                 {"neighbor", places.neighbor},
                 {"gap", places.gap},
                 {"marks", marksOf(*history, history->rows.rows())}});
}

val testRows(const val& arguments) {
  const auto [data, scores, folds] = testRowsOf(experiment(), sceneFrom(arguments["scene"]));
  return object({{"data", data}, {"scores", scores}, {"folds", folds}});
}

}  // namespace

Shared<Table> keptTable(const std::string& id) {
  for (const auto& [name, table] : kept()) {
    if (name == id) return table;
  }
  fail("unknown-table", "No table is kept as \"{id}\". Hand it to keepTable first.", {{"id", id}});
}

EMSCRIPTEN_BINDINGS(tables) {
  expose<keepTable>("keepTable");
  expose<dropTable>("dropTable");
  expose<rows>("rows");
  expose<testRows>("testRows");
}

}  // namespace skewlab::js
