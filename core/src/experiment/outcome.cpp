#include <algorithm>
#include <skewlab/data/sorting.hpp>
#include <skewlab/experiment/outcome.hpp>
#include <skewlab/metrics/measures.hpp>

namespace skewlab {

WeightedScores::WeightedScores(const Tested& tested, const Weighting& weighting)
    : pooled(weighting.applyTo(tested.pooled)),
      curve(thinnedCurveOf(pooled)),
      areas(areasOf(pooled)),
      notes(tested.all.notes) {
  for (const Ranking& split : tested.splits) splits.push_back(split.weightedLike(pooled));
}

Thresholds::Thresholds(const Validated& validated, const Weighting& weighting, const Settings& decision)
    : requirement(requirementOf(decision)), notes(validated.notes) {
  std::vector<Notes> bySplit;
  for (const Ranking& split : validated.splits) {
    values.push_back(tunedThreshold(weighting.applyTo(split), decision, bySplit.emplace_back()));
  }
  merge(notes, withDetail(acrossFolds(bySplit), {"step", "threshold"}));
}

Outcome summarise(const WeightedScores& scores, const Thresholds& thresholds, const Stakes& stakes) {
  const std::vector<double>& values = thresholds.values;
  Outcome outcome{
      .thresholds = values, .threshold = median(values), .curve = scores.curve, .notes = scores.notes};
  for (int split = 0; split < count(values); ++split) {
    outcome.confusion = outcome.confusion + scores.splits[split].flagging(values[split]);
  }
  outcome.measures = measuresOf(outcome.confusion, stakes, scores.areas);
  if (const auto& required = thresholds.requirement) {
    const double reached = outcome.measure(required->measure);
    outcome.target = {*required, reached, required->isMetBy(reached)};
  }
  // The fits behind the tuning would mostly repeat what the tested ones have said.
  for (const Note& note : thresholds.notes) {
    if (std::ranges::find(scores.notes, note.code, &Note::code) == scores.notes.end()) {
      outcome.notes.push_back(note);
    }
  }
  return outcome;
}

std::vector<SplitOutcome> splitBySplit(const WeightedScores& scores, const Thresholds& thresholds,
                                       const Stakes& stakes) {
  std::vector<SplitOutcome> outcomes(scores.splits.size());
  for (int split = 0; split < count(outcomes); ++split) {
    const Ranking& ranking = scores.splits[split];
    const double threshold = thresholds.values[split];
    outcomes[split] = {threshold, ranking.flagging(threshold), measuresAt(ranking, threshold, stakes)};
  }
  return outcomes;
}

Fields meanOf(std::span<const SplitOutcome> splits) {
  Fields mean = splits.front().measures;
  for (int i = 0; i < count(mean); ++i) {
    double sum = 0;
    for (const SplitOutcome& split : splits) sum += split.measures[i].value.number();
    mean[i].value = sum / count(splits);
  }
  return mean;
}

}  // namespace skewlab
