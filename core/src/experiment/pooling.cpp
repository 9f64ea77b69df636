#include <algorithm>
#include <skewlab/experiment/pooling.hpp>
#include <utility>

namespace skewlab {
namespace {

void append(Vector& values, const Vector& more) {
  values.conservativeResize(values.size() + more.size());
  values.tail(more.size()) = more;
}

Ranking rankingOf(const Predictions& predictions) {
  return {predictions.y, predictions.scores, predictions.weights};
}

Notes notesOf(std::span<const Predictions> parts) {
  std::vector<Notes> notes;
  for (const Predictions& part : parts) notes.push_back(part.notes);
  return acrossFolds(notes);
}

}  // namespace

Ranking Weighting::applyTo(const Ranking& ranking) const {
  if (!prevalence && !cases) return ranking;
  const Confusion own = ranking.at(0);
  return ranking.weightedTo(prevalence.value_or(own.prevalence()), cases.value_or(own.total()));
}

Weighting weightingOf(const Scene& scene) {
  const auto deployed = deployedShare(scene.decision);
  if (!scene.shape) return {.prevalence = deployed};
  return {deployed.value_or(scene.shape->settings.number("prevalence")), kCases};
}

Predictions pooled(std::span<const Predictions> parts) {
  Predictions all{.prior = {0, parts.front().prior.ofVotes}, .notes = notesOf(parts)};
  for (const Predictions& part : parts) {
    all.y.insert(all.y.end(), part.y.begin(), part.y.end());
    append(all.weights, part.weights);
    append(all.scores, part.scores);
    all.prior.share += part.prior.share / count(parts);
  }
  return all;
}

Tested::Tested(std::span<const Predictions> parts, const Notes& sourceNotes)
    : all(skewlab::pooled(parts)), pooled(rankingOf(all)) {
  for (const Predictions& part : parts) splits.push_back(count(parts) == 1 ? pooled : rankingOf(part));
  all.notes.insert(all.notes.begin(), sourceNotes.begin(), sourceNotes.end());
}

Validated::Validated(std::vector<Predictions> inner) : notes(withDetail(notesOf(inner), {"tuning", true})) {
  std::vector<std::vector<Predictions>> byOuter;
  for (Predictions& part : inner) {
    byOuter.resize(std::max(count(byOuter), part.split + 1));
    byOuter[part.split].push_back(std::move(part));
  }
  for (const auto& parts : byOuter) splits.push_back(rankingOf(pooled(parts)));
}

}  // namespace skewlab
