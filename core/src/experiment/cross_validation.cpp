#include <algorithm>
#include <skewlab/data/folds.hpp>
#include <skewlab/experiment/cross_validation.hpp>
#include <skewlab/experiment/pipeline.hpp>
#include <utility>

namespace skewlab {
namespace {

std::vector<Rows> ownFolds(const Dataset& data, const Scene& scene, Notes& notes) {
  return foldsOf(data.y, scene, kFolds, Streams(scene.seed).folds(), notes);
}

/// Scores the held-out rows by a pipeline that is trained on all the others.
Vector scoresOf(const Rows& heldOut, const Dataset& data, const Scene& scene, Notes& notes) {
  if (const auto column = scoreColumn(scene)) return Vector(data.x.col(*column))(heldOut);
  const Fitted fitted = fitPipeline(select(data, allExcept(data.rows(), heldOut)), scene);
  return fitted.score(select(data.x, heldOut), notes);
}

}  // namespace

Ranking rankingOf(const Rows& rows, const Dataset& data, const Vector& scores) {
  Labels y;
  for (const int row : rows) y.push_back(data.y[row]);
  return {y, scores(rows), data.weights.size() > 0 ? Vector(data.weights(rows)) : Vector()};
}

std::vector<Rows> foldsOf(const Labels& y, const Scene& scene, int wanted, const Random& random,
                          Notes& notes) {
  const int minority = countOf(y, kMinority);
  const int majority = count(y) - minority;
  const int least = scoreColumn(scene) ? 2 : kLeastRowsPerClass;
  if (std::min(minority, majority) < least) {
    fail("too-few-for-folds",
         "Cross-validation needs {least} rows of each class, and there are {minority} minority and "
         "{majority} majority.",
         {{"least", least}, {"minority", minority}, {"majority", majority}});
  }
  std::vector<Rows> folds = stratifiedFolds(y, wanted, random);
  if (count(folds) < wanted) {
    merge(notes, {{"few-folds",
                   "A class has only {used} rows, so there are {used} folds and not {asked}.",
                   {{"used", count(folds)}, {"asked", wanted}}}});
  }
  return folds;
}

Tested crossValidate(const Dataset& data, const Scene& scene, const Progress& progress) {
  Notes notes;
  std::vector<Rows> folds = ownFolds(data, scene, notes);
  Vector scores(data.rows());
  std::vector<Ranking> rankings;
  for (const Rows& fold : folds) {
    if (progress) progress(count(rankings), count(folds));
    Notes ofFold;
    scores(fold) = scoresOf(fold, data, scene, ofFold);
    merge(notes, ofFold);
    rankings.push_back(rankingOf(fold, data, scores));
  }
  Ranking pooled(data.y, scores, data.weights);
  return {std::move(scores), std::move(folds), std::move(rankings), std::move(pooled), std::move(notes)};
}

std::vector<Ranking> innerValidation(const Dataset& data, const Scene& scene, const Progress& progress) {
  Notes ignored;
  const std::vector<Rows> folds = ownFolds(data, scene, ignored);
  std::vector<Vector> scores(folds.size(), Vector(data.rows()));
  // One model, trained without a pair of folds, validates each of them for the other.
  for (int a = 0; a < count(folds); ++a) {
    for (int b = 0; b < a; ++b) {
      if (progress) progress(a * (a - 1) / 2 + b, count(folds) * (count(folds) - 1) / 2);
      Rows pair = folds[a];
      pair.insert(pair.end(), folds[b].begin(), folds[b].end());
      const Vector ofPair = scoresOf(pair, data, scene, ignored);
      scores[a](pair) = ofPair;
      scores[b](pair) = ofPair;
    }
  }
  std::vector<Ranking> rankings;
  rankings.reserve(folds.size());
  for (int fold = 0; fold < count(folds); ++fold) {
    rankings.push_back(rankingOf(allExcept(data.rows(), folds[fold]), data, scores[fold]));
  }
  return rankings;
}

}  // namespace skewlab
