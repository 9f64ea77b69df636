#include <algorithm>
#include <cmath>
#include <skewlab/data/sorting.hpp>
#include <skewlab/experiment/columns.hpp>

namespace skewlab {
namespace {

constexpr int kBins = 16;

const Table& requireTable(const Scene& scene) {
  if (scene.table) return *scene.table->table;
  fail("no-table", "Only a table has columns, and this scene has none.");
}

/// From the 1st to the 99th percentile, so that one outlier does not put all the rest in one bin.
Span bulkOf(const Matrix& x, int column) {
  std::vector<double> values(x.col(column).begin(), x.col(column).end());
  std::erase_if(values, [](double value) { return !std::isfinite(value); });
  if (values.empty()) return {};
  const Rows order = sortedOrder(values);
  const auto without = [&](int tail) {
    return Span{values[order[tail]], values[order[count(order) - 1 - tail]]};
  };
  const Span bulk = without(count(order) / 100);
  return bulk.from < bulk.to ? bulk : without(0);
}

/// Few whole numbers get a bin each, or most bins would be empty.
int binsOver(const Span& span, const Matrix& x, int column) {
  const auto isWhole = [](double value) { return std::isnan(value) || value == std::floor(value); };
  const bool isCount =
      span.to - span.from < 2 * kBins && std::all_of(x.col(column).begin(), x.col(column).end(), isWhole);
  return isCount ? static_cast<int>(span.to - span.from) + 1 : kBins;
}

/// `binOf` takes a row of the history, and gives nothing for one that the bins leave out.
template <typename BinOf>
void tally(ColumnSummary& summary, const History& history, int bins, BinOf binOf) {
  summary.majority = summary.minority = summary.made = Vector::Zero(bins);
  const auto add = [&](Vector& counts, int row) {
    if (const std::optional<int> bin = binOf(row)) ++counts[*bin];
  };
  const Labels& y = history.rows.y;
  for (int row = 0; row < history.inputRows(); ++row) {
    add(y[row] == kMinority ? summary.minority : summary.majority, row);
  }
  for (const int row : history.kept) {
    if (row >= history.inputRows() && y[row] == kMinority) add(summary.made, row);
  }
  for (Vector* counts : {&summary.majority, &summary.minority, &summary.made}) {
    *counts /= std::max(1.0, counts->sum());
  }
}

ColumnSummary ofCategory(const Category& category, const History& history, int column) {
  ColumnSummary summary;
  for (int code = 0; code < category.levels(); ++code) summary.levels.push_back(category.shownValueOf(code));
  tally(summary, history, category.levels(),
        [&](int row) { return static_cast<int>(history.rows.x(row, column)); });
  return summary;
}

ColumnSummary ofNumbers(const Table& table, const History& history, int column) {
  const Matrix& x = table.rows.data.x;
  const Scaler& scaler = table.encoder.scaler();
  const Span span = bulkOf(x, column);
  const int bins = binsOver(span, x, column);
  ColumnSummary summary{.span = span};
  tally(summary, history, bins, [&](int row) -> std::optional<int> {
    const double value = row < x.rows()
                             ? x(row, column)
                             : scaler.means[column] + history.rows.x(row, column) * scaler.deviations[column];
    if (std::isnan(value)) return {};
    const double place = span.to > span.from ? (value - span.from) / (span.to - span.from) : 0;
    return static_cast<int>(std::clamp(place * bins, 0.0, bins - 1.0));
  });
  return summary;
}

}  // namespace

std::vector<ColumnSummary> summariseColumns(Experiment& experiment, const Scene& scene) {
  const Table& table = requireTable(scene);
  const Matrix& x = table.rows.data.x;
  const auto history = experiment.history(scene);
  std::vector<ColumnSummary> summaries;
  for (int column = 0; column < x.cols(); ++column) {
    const Category* category = table.encoder.category(column);
    summaries.push_back(category != nullptr ? ofCategory(*category, *history, column)
                                            : ofNumbers(table, *history, column));
    summaries.back().missing = x.col(column).array().isNaN().cast<double>().mean();
  }
  return summaries;
}

Matrix originalRows(Experiment& experiment, const Scene& scene) {
  const auto history = experiment.history(scene);
  const Encoder encoder = scene.table ? scene.table->table->encoder : Encoder();
  Matrix x = experiment.training(scene)->data.x;
  auto row = x.rows();
  x.conservativeResize(history->rows.rows(), Eigen::NoChange);
  for (const auto& [parent, neighbor, gap] : history->children) {
    x.row(row) = x.row(parent);
    for (int column = 0; neighbor >= 0 && column < x.cols(); ++column) {
      const double code = history->rows.x(row, column);
      if (const Category* category = encoder.category(column)) {
        if (code != history->rows.x(parent, column))
          x(row, column) = category->valueOf(static_cast<int>(code));
      } else {
        const double from = encoder.placeOf(column, x(parent, column));
        x(row, column) = from + gap * (encoder.placeOf(column, x(neighbor, column)) - from);
      }
    }
    ++row;
  }
  return x;
}

std::vector<Vote> votesOf(Experiment& experiment, const Scene& scene, int row) {
  const Encoder& encoder = requireTable(scene).encoder;
  const auto history = experiment.history(scene);
  const std::span<const int> voters = votersOf(*history, row);
  std::vector<Vote> votes;
  for (int column = 0; !voters.empty() && column < history->rows.features(); ++column) {
    const Category* category = encoder.category(column);
    if (category == nullptr) continue;
    votes.push_back({column, category->shownValueOf(static_cast<int>(history->rows.x(row, column)))});
    for (const int voter : voters) {
      votes.back().ballots.push_back(
          category->shownValueOf(static_cast<int>(history->rows.x(voter, column))));
    }
  }
  return votes;
}

}  // namespace skewlab
