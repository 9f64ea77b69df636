#include <map>
#include <set>

#include "support.hpp"

namespace skewlab {
namespace {

bool contains(const Rows& rows, int row) {
  return std::ranges::find(rows, row) != rows.end();
}

Rows markOf(const History& history, std::string_view name) {
  const std::vector<Mark> marks = marksOf(history, history.inputRows());
  return std::ranges::find(marks, name, &Mark::name)->rows;
}

int majorityAmong(const Dataset& data, const Rows& rows) {
  return static_cast<int>(std::ranges::count_if(rows, [&](int row) { return data.y[row] == kMajority; }));
}

std::map<int, int> broods(const History& history) {
  std::map<int, int> sizes;
  for (const Child& child : history.children) ++sizes[child.parent];
  return sizes;
}

void checkRecord(const History& history) {
  const auto checkRows = [&](const Rows& rows) {
    CHECK(std::ranges::all_of(rows, [&](int row) { return row >= 0 && row < history.rows.rows(); }));
  };
  for (const Step& step : history.steps) {
    for (const Stage& stage : step.stages) {
      checkRows(stage.order);
      checkRows(stage.links.rows);
      CHECK(stage.links.rows.size() == stage.order.size() * stage.links.k);
      for (const Fact& fact : stage.facts) CHECK(fact.values.size() == stage.order.size());
    }
  }
}

}  // namespace

TEST_CASE("samplers: each keeps the contract") {
  for (const auto& entry : samplers()) {
    for (int seed = 0; seed < 4; ++seed) {
      INFO(entry.id, " with seed ", seed);
      Dataset data = overlapping(seed, 120, seed / 2 * 4, seed % 2 == 1);
      data.weights = Vector::LinSpaced(data.rows(), 1, 2);
      const History history = resampled(data, {{"method", entry.id}}, seed);
      checkRecord(history);
      CHECK(std::ranges::is_sorted(history.kept));
      CHECK(history.rows.x == resampled(data, {{"method", entry.id}}, seed).rows.x);

      const Dataset out = keptRows(history);
      const auto [origin, neighbor, gap] = ancestry(history);
      for (int row = 0; row < out.rows(); ++row) {
        const auto from = data.x.row(origin[row]);
        const auto to = data.x.row(neighbor[row] < 0 ? origin[row] : neighbor[row]);
        CHECK(out.x.row(row) == from + gap[row] * (to - from));
        CHECK(out.y[row] == data.y[origin[row]]);
        CHECK(out.weights[row] == data.weights[origin[row]]);
      }
      CHECK(countOf(out.y, kMinority) >= countOf(data.y, kMinority));
    }
  }
}

TEST_CASE("samplers: a ratio is met to the nearest row, and one that is met already changes nothing") {
  const Dataset data = overlapping(1);  // 96 majority and 24 minority rows.
  for (const auto& entry : samplers()) {
    if (std::ranges::find(entry.parameters, "ratio", &Parameter::name) == entry.parameters.end()) continue;
    INFO(entry.id);
    const Labels y = keptRows(resampled(data, {{"method", entry.id}, {"ratio", 0.7}})).y;
    const std::pair counts{countOf(y, kMajority), countOf(y, kMinority)};
    CHECK((counts == std::pair{96, 67} || counts == std::pair{34, 24}));
    const History idle = resampled(data, {{"method", entry.id}, {"ratio", 0.2}});
    CHECK(keptRows(idle).x == data.x);
    CHECK(has(idle.notes, "ratio-met"));
  }
}

TEST_CASE("samplers: tiny and degenerate tables give a result or an error that says why") {
  const std::vector tables{line({0, 1}, {0, 1}), line({0, 1, 2, 3}, {0, 0, 0, 1}),
                           line({5, 5, 5, 5, 5}, {0, 1, 0, 1, 0}), line({0, 1, 2, 3, 4}, {1, 1, 0, 1, 1})};
  for (const auto& entry : samplers()) {
    for (const Dataset& data : tables) {
      INFO(entry.id, " on ", data.rows(), " rows");
      try {
        const History history = resampled(data, {{"method", entry.id}});
        checkRecord(history);
        CHECK(history.rows.x.allFinite());
      } catch (const Error& error) {
        CHECK(error.note().code == "one-minority-row");
        CHECK(countOf(data.y, kMinority) == 1);
      }
    }
  }
  CHECK_THROWS_WITH(resampled(tables[1], {{"method", "smote"}}), doctest::Contains("only one"));
  CHECK(has(resampled(tables[2], {{"method", "smote"}}).notes, "few-neighbors"));
}

TEST_CASE("samplers: in any chain of two, each row traces back to an input row of its class") {
  const Dataset data = overlapping(2, 60);
  for (const auto& first : samplers()) {
    for (const auto& second : samplers()) {
      INFO(first.id, " then ", second.id);
      const std::vector chain{chooseSampler({{"method", first.id}}), chooseSampler({{"method", second.id}})};
      const History history = resample(data, chain, Random(1));
      checkRecord(history);
      const Rows origin = ancestry(history).origin;
      for (int i = 0; i < count(origin); ++i) CHECK(data.y.at(origin[i]) == history.rows.y[history.kept[i]]);
    }
  }
}

TEST_CASE("SMOTE: even broods, each child towards one of its parent's k nearest minority rows") {
  const Dataset data = overlapping(3, 130, 0, true);
  const History history = resampled(data, {{"method", "smote"}, {"k", 3}, {"ratio", 0.9}});
  const Rows minority = rowsOf(data.y, kMinority);
  // 68 children of 26 parents.
  CHECK(broods(history).size() == 26);
  for (const auto& [parent, size] : broods(history)) CHECK((size == 2 || size == 3));
  for (const auto& [parent, neighbor, gap] : history.children) {
    CHECK(contains(bruteForce(data.x, parent, minority, 3), neighbor));
    CHECK((gap >= 0 && gap < 1));
  }
}

TEST_CASE("Borderline-SMOTE: roles follow the count, and only danger rows have children") {
  const Dataset data = overlapping(4, 200, 0, true);
  const Rows all = sequence(data.rows());
  const History history = resampled(data, {{"method", "borderline-smote"}, {"m", 4}, {"variant", 2}});
  for (const int row : rowsOf(data.y, kMinority)) {
    const int majority = majorityAmong(data, bruteForce(data.x, row, all, 4));
    const char* const below = majority >= 2 ? "danger" : "safe";
    CHECK(contains(markOf(history, majority == 4 ? "noise" : below), row));
  }
  CHECK(broods(history).size() == markOf(history, "danger").size());
  int towardsMajority = 0;
  for (const auto& [parent, neighbor, gap] : history.children) {
    CHECK(contains(markOf(history, "danger"), parent));
    CHECK(contains(bruteForce(data.x, parent, all, 5), neighbor));
    CHECK(gap < (data.y[neighbor] == kMajority ? 0.5 : 1));
    towardsMajority += static_cast<int>(data.y[neighbor] == kMajority);
  }
  CHECK(towardsMajority > 0);
}

TEST_CASE("separated classes: Borderline-SMOTE does nothing and ADASYN shares evenly, each with a note") {
  Dataset data = overlapping(5);
  for (const int row : rowsOf(data.y, kMinority)) data.x(row, 0) += 100;
  const History borderline = resampled(data, {{"method", "borderline-smote"}});
  CHECK(borderline.children.empty());
  CHECK(has(borderline.notes, "no-danger"));
  const History adasyn = resampled(data, {{"method", "adasyn"}});
  CHECK(has(adasyn.notes, "even-shares"));
  for (const auto& [parent, size] : broods(adasyn)) CHECK(size == 3);
  CHECK(has(resampled(data, {{"method", "tomek"}}).notes, "nothing-removed"));
}

TEST_CASE("ADASYN: children by largest remainder, worked on paper") {
  // With k = 2, the minority rows have 0, 1 and 2 majority neighbours, and the fourth has 0.
  const Dataset data =
      line({0, 0.9, 10, -0.5, 1.5, 9, 11, 20, 21, 22, 23, 24}, {1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0});
  // 4 children: 4/3 and 8/3 become 1 and 3.
  CHECK(broods(resampled(data, {{"method", "adasyn"}, {"k", 2}})) == std::map<int, int>{{1, 1}, {2, 3}});
}

TEST_CASE("cluster-based oversampling: 20, 5, 12 and 4, 6 become 20, 20, 20 and 30, 30") {
  std::vector<double> values;
  Labels y;
  const std::array sizes{20, 5, 12, 4, 6};
  for (int cluster = 0; cluster < 5; ++cluster) {
    for (int i = 0; i < sizes[cluster]; ++i) {
      values.push_back(10 * cluster + 0.1 * i);
      y.push_back(static_cast<Label>(cluster >= 3));
    }
  }
  for (int seed = 0; seed < 30; ++seed) {
    const Dataset out = keptRows(resampled(line(values, y), {{"method", "cluster-over"}}, seed));
    std::array<int, 5> after{};
    for (const double value : out.x.col(0)) ++after[static_cast<int>(value / 10)];
    CHECK(after == std::array{20, 20, 20, 30, 30});
  }
}

TEST_CASE("cleaners: Tomek links and Wilson's editing follow their rules where distances tie") {
  for (const int noiseFeatures : {0, 6}) {
    Dataset data = overlapping(6, 700, noiseFeatures);
    data.x = (data.x.array() * 8).round();
    const Rows all = sequence(data.rows());
    Rows linked;
    Rows outvoted;
    for (const int row : all) {
      const Rows nearest = bruteForce(data.x, row, all, 4);
      const int majority = majorityAmong(data, nearest);
      if (data.y[row] == kMinority ? majority > 2 : majority < 2) outvoted.push_back(row);
      if (data.y[nearest[0]] != data.y[row] && bruteForce(data.x, nearest[0], all, 1)[0] == row)
        linked.push_back(row);
    }
    CHECK(!linked.empty());
    CHECK(markOf(resampled(data, {{"method", "tomek"}, {"clean", "both"}}), "removed") == linked);
    CHECK(markOf(resampled(data, {{"method", "enn"}, {"k", 4}, {"clean", "both"}}), "removed") == outvoted);
  }
}

TEST_CASE("CNN: another pass would add nothing") {
  for (int seed = 0; seed < 4; ++seed) {
    const Dataset data = overlapping(seed, 250, 0, seed % 2 == 1);
    const History history = resampled(data, {{"method", "cnn"}}, seed);
    CHECK(!markOf(history, "removed").empty());
    for (const int row : markOf(history, "removed")) {
      CHECK(data.y[bruteForce(data.x, row, history.kept, 1)[0]] == kMajority);
    }
  }
}

TEST_CASE("one-sided selection: one batch joins, and then the links' majority ends go") {
  const Dataset data = overlapping(7, 200);
  const History history = resampled(data, {{"method", "oss"}});
  Rows first = rowsOf(data.y, kMinority);
  first.push_back(history.steps[0].stages[0].order.at(0));
  std::set<int> joined(first.begin(), first.end());
  for (const int row : rowsOf(data.y, kMajority)) {
    if (data.y[bruteForce(data.x, row, first, 1)[0]] == kMinority) joined.insert(row);
  }
  const Rows members(joined.begin(), joined.end());
  Rows expected = members;
  std::erase_if(expected, [&](int row) {
    const int nearest = bruteForce(data.x, row, members, 1)[0];
    return data.y[row] == kMajority && data.y[nearest] == kMinority &&
           bruteForce(data.x, nearest, members, 1)[0] == row;
  });
  CHECK(history.kept == expected);
}

}  // namespace skewlab
