#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>
#include <skewlab/data/checks.hpp>
#include <skewlab/data/note.hpp>
#include <skewlab/data/sorting.hpp>
#include <skewlab/metrics/ranking.hpp>

namespace skewlab {
namespace {

void checkScores(const Vector& scores, const Labels& y) {
  checkLength("scores", scores.size(), count(y));
  const auto bad = std::ranges::find_if(scores, [](double score) { return std::isnan(score); });
  if (bad == scores.end()) return;
  fail("bad-score", "scores has {value} at row {row}. Every row needs a score.",
       {{"value", *bad}, {"row", bad - scores.begin()}});
}

}  // namespace

Ranking::Ranking(const Labels& y, const Vector& scores, const Vector& weights) {
  checkLabels("y", y);
  checkScores(scores, y);
  checkWeights("weights", weights, y);

  const Rows order = sortedOrder({scores.data(), y.size()});
  std::vector<Cut> cuts(y.size() + 1);
  Cut flagged{std::numeric_limits<double>::infinity(), 0, 0};
  cuts[0] = flagged;
  int last = 0;
  for (const int row : order | std::views::reverse) {
    const double weight = weights.size() > 0 ? weights[row] : 1;
    if (weight == 0) continue;
    last += static_cast<int>(last == 0 || scores[row] != flagged.threshold);
    const double minority = weight * y[row];
    flagged = {scores[row], flagged.minority + minority, flagged.majority + (weight - minority)};
    cuts[last] = flagged;
  }
  cuts.resize(last + 1);
  cuts_ = std::make_shared<const std::vector<Cut>>(std::move(cuts));
}

int Ranking::cutAt(double threshold) const {
  const auto flags = [&](const Cut& cut) { return cut.threshold >= threshold; };
  return static_cast<int>(std::partition_point(cuts_->begin() + 1, cuts_->end(), flags) - cuts_->begin()) - 1;
}

Ranking Ranking::weightedTo(double prevalence, double total) const {
  Ranking weighted = *this;
  weighted.minorityScale_ = total * prevalence / cuts_->back().minority;
  weighted.majorityScale_ = total * (1 - prevalence) / cuts_->back().majority;
  return weighted;
}

Ranking Ranking::weightedLike(const Ranking& whole) const {
  Ranking weighted = whole;
  weighted.cuts_ = cuts_;
  return weighted;
}

}  // namespace skewlab
