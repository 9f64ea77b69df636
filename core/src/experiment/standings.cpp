#include <algorithm>
#include <cmath>
#include <limits>
#include <skewlab/data/checks.hpp>
#include <skewlab/data/sorting.hpp>
#include <skewlab/experiment/standings.hpp>
#include <skewlab/metrics/measures.hpp>

namespace skewlab {
namespace {

constexpr double kNone = std::numeric_limits<double>::quiet_NaN();

struct Difference {
  Interval interval;
  std::string_view verdict;
};

/// Each entry's trial on each split, where it has one.
class Scoreboard {
 public:
  Scoreboard(const TournamentDesign& design, std::span<const TrialValue> trials, const Measure& measure)
      : design_(design),
        measure_(measure),
        trials_(design.entries(), std::vector<const TrialValue*>(design.splits())) {
    for (const TrialValue& trial : trials) {
      if (trial.entry < 0 || trial.entry >= design.entries() || trial.split < 0 ||
          trial.split >= design.splits()) {
        fail("foreign-trial", "trials has entry {entry} on split {split}, which this plan lacks.",
             {{"entry", trial.entry}, {"split", trial.split}});
      }
      trials_[trial.entry][trial.split] = &trial;
    }
  }

  int splitsDone() const {
    return static_cast<int>(std::ranges::count_if(sequence(design_.splits()), [&](int split) {
      return std::ranges::all_of(trials_, [&](const auto& own) { return own[split] != nullptr; });
    }));
  }

  /// Greater for a better value.
  double merit(double value) const { return measure_.lowerIsBetter ? -value : value; }

  Standing standing(int entry) const {
    const auto [interval, verdict] = difference(entry, entry % design_.models);
    Standing standing{.difference = interval, .verdict = std::string(verdict)};
    SplitValues values{.folds = design_.folds};
    std::vector<double> thresholds;
    for (const TrialValue* trial : trials_[entry]) {
      if (trial == nullptr) continue;
      values.add(valueOf(*trial), trial->pooled);
      standing.undefinedSplits += static_cast<int>(!std::isfinite(valueOf(*trial)));
      if (!std::isnan(trial->threshold)) thresholds.push_back(trial->threshold);
    }
    standing.score = intervalOf(values, measure_.least, measure_.greatest);
    if (hasTooFewToCount()) standing.score.low = standing.score.high = kNone;
    standing.threshold = thresholds.empty() ? kNone : median(thresholds);
    standing.shortfall = shortfallOf(entry);
    return standing;
  }

  Difference difference(int entry, int other) const {
    SplitValues gaps{.folds = design_.folds};
    for (int split = 0; split < design_.splits(); ++split) {
      const TrialValue* own = trials_[entry][split];
      const TrialValue* rival = trials_[other][split];
      if (own != nullptr && rival != nullptr)
        gaps.add(valueOf(*own) - valueOf(*rival), own->pooled - rival->pooled);
    }
    const double widest = measure_.greatest - measure_.least;
    const Interval interval = intervalOf(gaps, -widest, widest);
    if (gaps.areAllZero()) return {interval, "same"};
    if (!differsFromZero(gaps, interval)) return {interval, "unclear"};
    return {interval, merit(interval.mean) > 0 ? "better" : "worse"};
  }

 private:
  /// Recall is cheap for an entry that does not deliver the required precision.
  std::optional<double> shortfallOf(int entry) const {
    // A threshold that was tuned elsewhere misses by this much through luck alone.
    constexpr double kSlack = 0.05;
    const auto& required = design_.requirement;
    if (!required || measure_.ofMatrix == nullptr || measure_.id == required->measure) return {};
    double sum = 0;
    int splits = 0;
    for (const TrialValue* trial : trials_[entry]) {
      if (trial == nullptr || std::isnan(trial->reached)) continue;
      sum += trial->reached;
      ++splits;
    }
    if (splits == 0 || required->isMetBy(sum / splits + kSlack)) return {};
    return sum / splits;
  }

  /// With a handful of minority rows a fold, a threshold's rare failures go unseen.
  bool hasTooFewToCount() const {
    constexpr int kLeastAFold = 5;
    return measure_.ofMatrix != nullptr &&
           design_.minorityRows.value_or(kMaxRows) < kLeastAFold * design_.folds;
  }

  static double valueOf(const TrialValue& trial) { return trial.failed ? kNone : trial.value; }

  TournamentDesign design_;
  const Measure& measure_;
  std::vector<std::vector<const TrialValue*>> trials_;
};

/// By an area, or under a tuned rule, the tuned entry is the untreated one over again, and no rival to it.
bool onlyRepeats(int entry, const Standings& standings, const TournamentDesign& design) {
  return entry / design.models == kTunedThreshold && standings.entries[entry].verdict == "same";
}

}  // namespace

Standings standingsOf(const TournamentDesign& design, std::span<const TrialValue> trials,
                      std::string_view measure) {
  checkItems("plan.rows", design.rows, 100);
  checkItems("plan.models", design.models, 100);
  checkItems("plan.repeats", design.repeats, 100);
  checkItems("plan.folds", design.folds, kMaxFolds);
  const Measure& chosen = chooseMeasure(measure);
  const Scoreboard board(design, trials, chosen);
  Standings standings{.splitsDone = board.splitsDone(), .lowerIsBetter = chosen.lowerIsBetter};
  standings.complete = standings.splitsDone == design.splits();

  Rows scored;
  std::vector<double> demerits;
  for (int entry = 0; entry < design.entries(); ++entry) {
    const Standing& standing = standings.entries.emplace_back(board.standing(entry));
    if (std::isnan(standing.score.mean) || standing.shortfall) continue;
    scored.push_back(entry);
    demerits.push_back(-board.merit(standing.score.mean));
  }
  int rivals = 0;
  for (const int place : sortedOrder(demerits)) {
    const int entry = standings.ranked.emplace_back(scored[place]);
    if (onlyRepeats(entry, standings, design)) continue;
    if (rivals++ == 0 || board.difference(standings.contenders.front(), entry).verdict != "better") {
      standings.contenders.push_back(entry);
    }
  }
  if (standings.complete && count(standings.contenders) == 1 && rivals > 1) {
    standings.winner = standings.contenders.front();
  }
  return standings;
}

}  // namespace skewlab
