#include <cmath>
#include <limits>
#include <skewlab/data/checks.hpp>
#include <skewlab/data/sorting.hpp>
#include <skewlab/experiment/standings.hpp>

namespace skewlab {
namespace {

/// Each entry's value on each split, NaN where there is none.
class Scoreboard {
 public:
  Scoreboard(const Layout& layout, bool lowerIsBetter)
      : values_(layout.entries(), std::vector(layout.splits(), std::numeric_limits<double>::quiet_NaN())),
        overlap_(layout.folds > 1 ? 1.0 / (layout.folds - 1) : 0),
        sign_(lowerIsBetter ? -1 : 1) {}

  void enter(const TrialValue& trial) { values_[trial.entry][trial.split] = trial.value; }
  Estimate score(int entry) const { return estimateOf(values_[entry], overlap_); }
  /// Greater for a better value.
  double merit(double value) const { return sign_ * value; }

  Estimate difference(int entry, int other) const {
    std::vector<double> gaps = values_[entry];
    for (int split = 0; split < count(gaps); ++split) gaps[split] -= values_[other][split];
    return estimateOf(gaps, overlap_);
  }

  std::string_view verdict(const Estimate& gap) const {
    // A difference that only rounding made can be the same on every split, and must not count as clear.
    constexpr double kRounding = 1e-10;
    if (std::abs(gap.low) <= kRounding && std::abs(gap.high) <= kRounding) return "same";
    if (gap.low > 0 || gap.high < 0) return merit(gap.mean) > 0 ? "better" : "worse";
    return "unclear";
  }

 private:
  std::vector<std::vector<double>> values_;
  double overlap_;
  double sign_;
};

Rows contendersOf(const Rows& ranked, const Scoreboard& board, const Layout& layout, bool ignoresThreshold) {
  Rows contenders;
  for (const int entry : ranked) {
    // By such a measure, the tuned entry is the untreated one over again, and no rival to it.
    if (ignoresThreshold && entry / layout.models == kTunedThreshold) continue;
    if (contenders.empty() || board.verdict(board.difference(contenders.front(), entry)) != "better") {
      contenders.push_back(entry);
    }
  }
  return contenders;
}

}  // namespace

Standings standingsOf(const Layout& layout, std::span<const TrialValue> trials, std::string_view measure) {
  checkItems("plan.rows", layout.rows, 100);
  checkItems("plan.models", layout.models, 100);
  checkItems("plan.repeats", layout.repeats, 100);
  checkItems("plan.folds", layout.folds, 20);
  Parameter measures{.name = "measure", .initial = "rocAuc"};
  for (const Field& known : measuresAt(Ranking({kMajority, kMinority}, Vector::Zero(2)), 0, {})) {
    measures.choices.emplace_back(known.name);
  }
  Options given{{"measure", std::string(measure)}};
  take(given, measures);

  Standings standings{.lowerIsBetter = lowerIsBetter(measure)};
  Scoreboard board(layout, standings.lowerIsBetter);
  Labels failed(layout.entries());
  Labels seen(layout.entries() * layout.splits());
  for (const TrialValue& trial : trials) {
    if (trial.entry < 0 || trial.entry >= layout.entries() || trial.split < 0 ||
        trial.split >= layout.splits()) {
      fail("foreign-trial", "trials has entry {entry} on split {split}, which this plan lacks.",
           {{"entry", trial.entry}, {"split", trial.split}});
    }
    board.enter(trial);
    if (trial.failed) failed[trial.entry] = 1;
    seen[trial.entry * layout.splits() + trial.split] = 1;
  }
  standings.complete = countOf(seen, 0) == 0;

  Rows scored;
  std::vector<double> demerits;
  for (int entry = 0; entry < layout.entries(); ++entry) {
    const Estimate score = board.score(entry);
    const Estimate difference = board.difference(entry, entry % layout.models);
    standings.entries.push_back({score, difference, std::string(board.verdict(difference))});
    if (failed[entry] != 0 || score.splits == 0) continue;
    scored.push_back(entry);
    demerits.push_back(-board.merit(score.mean));
  }
  for (const int place : sortedOrder(demerits)) standings.ranked.push_back(scored[place]);
  standings.contenders =
      contendersOf(standings.ranked, board, layout, measure == "rocAuc" || measure == "averagePrecision");
  if (standings.complete && count(standings.contenders) == 1 && count(standings.ranked) > 1) {
    standings.winner = standings.contenders.front();
  }
  return standings;
}

}  // namespace skewlab
