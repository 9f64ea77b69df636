#include <algorithm>
#include <skewlab/data/folds.hpp>
#include <skewlab/experiment/cross_validation.hpp>
#include <skewlab/experiment/pipeline.hpp>
#include <utility>

namespace skewlab {
namespace {

std::vector<Rows> foldsOf(const Dataset& data, const Scene& scene) {
  const int minority = countOf(data.y, kMinority);
  const int majority = data.rows() - minority;
  if (std::min(minority, majority) < kLeastRowsPerClass) {
    fail("too-few-for-folds",
         "Cross-validation needs {least} rows of each class, and there are {minority} minority and "
         "{majority} majority.",
         {{"least", kLeastRowsPerClass}, {"minority", minority}, {"majority", majority}});
  }
  return stratifiedFolds(data.y, kFolds, Streams(scene.seed).folds());
}

Fitted fitWithout(const Rows& heldOut, const Dataset& data, const Scene& scene) {
  return fitPipeline(select(data, allExcept(data.rows(), heldOut)), scene);
}

Ranking rankingOf(const Rows& rows, const Dataset& data, const Vector& scores) {
  Labels y;
  for (const int row : rows) y.push_back(data.y[row]);
  return {y, scores(rows), data.weights.size() > 0 ? Vector(data.weights(rows)) : Vector()};
}

}  // namespace

Tested crossValidate(const Dataset& data, const Scene& scene) {
  std::vector<Rows> folds = foldsOf(data, scene);
  Notes notes;
  if (count(folds) < kFolds) {
    notes.push_back({"few-folds",
                     "A class has only {used} rows, so there are {used} folds and not {asked}.",
                     {{"used", count(folds)}, {"asked", kFolds}}});
  }
  Vector scores(data.rows());
  std::vector<Ranking> rankings;
  for (const Rows& fold : folds) {
    Notes ofFold;
    scores(fold) = fitWithout(fold, data, scene).model->score(select(data.x, fold), ofFold);
    merge(notes, ofFold);
    rankings.push_back(rankingOf(fold, data, scores));
  }
  Ranking pooled(data.y, scores, data.weights);
  return {std::move(scores), std::move(folds), std::move(rankings), std::move(pooled), std::move(notes)};
}

std::vector<Ranking> innerValidation(const Dataset& data, const Scene& scene) {
  const std::vector<Rows> folds = foldsOf(data, scene);
  std::vector<Vector> scores(folds.size(), Vector(data.rows()));
  Notes ignored;
  // One model, trained without a pair of folds, validates each of them for the other.
  for (int a = 0; a < count(folds); ++a) {
    for (int b = 0; b < a; ++b) {
      Rows pair = folds[a];
      pair.insert(pair.end(), folds[b].begin(), folds[b].end());
      const Fitted fitted = fitWithout(pair, data, scene);
      scores[a](folds[b]) = fitted.model->score(select(data.x, folds[b]), ignored);
      scores[b](folds[a]) = fitted.model->score(select(data.x, folds[a]), ignored);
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
