// The calls that bring a user's table in, and take a scene's rows out.
#include "tables.hpp"

#include <skewlab/experiment/columns.hpp>
#include <utility>

#include "expose.hpp"
#include "records.hpp"
#include "scenes.hpp"

namespace skewlab::js {

template <>
struct Converter<ColumnSummary> {
  static val from(const ColumnSummary& column) {
    return object({{"from", column.span.from},
                   {"to", column.span.to},
                   {"levels", column.levels},
                   {"majority", column.majority},
                   {"minority", column.minority},
                   {"made", column.made},
                   {"missing", column.missing}});
  }
};

template <>
struct Converter<Vote> {
  static val from(const Vote& vote) {
    return object({{"feature", vote.feature}, {"chosen", vote.chosen}, {"ballots", vote.ballots}});
  }
};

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
  const val given = arguments["table"];
  Dataset data = datasetFrom("table", given);
  TableFacts facts{.groups = vectorFrom("table.groups", given["groups"]),
                   .times = vectorFrom("table.times", given["times"])};
  for (const val& column : itemsOf(given["columns"])) {
    facts.names.push_back(column["name"].as<std::string>());
    data.levels.push_back(column["levels"].as<int>());
  }
  auto table = std::make_shared<const Table>(std::move(data), std::move(facts));
  dropTable(arguments);
  kept().emplace_back(arguments["id"].as<std::string>(), std::move(table));
  return val::undefined();
}

val rows(const val& arguments) {
  const Scene scene = sceneFrom(arguments["scene"]);
  const auto history = experiment().history(scene);
  const Ancestry places = ancestry(*history);
  const Dataset& original = experiment().training(scene)->data;
  return object({{"x", originalRows(experiment(), scene)},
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
  const auto [data, scores, folds, training] = testRowsOf(experiment(), sceneFrom(arguments["scene"]));
  return object({{"data", data}, {"scores", scores}, {"folds", folds}, {"training", training}});
}

val columns(const val& arguments) {
  return toJs(summariseColumns(experiment(), sceneFrom(arguments["scene"])));
}

val importance(const val& arguments) {
  return toJs(importanceOf(experiment(), sceneFrom(arguments["scene"])));
}

val votes(const val& arguments) {
  return toJs(votesOf(experiment(), sceneFrom(arguments["scene"]), arguments["row"].as<int>()));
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
  expose<columns>("columns");
  expose<importance>("importance");
  expose<votes>("votes");
  expose<rows>("rows");
  expose<testRows>("testRows");
}

}  // namespace skewlab::js
