#pragma once

#include <functional>
#include <skewlab/experiment/scene.hpp>
#include <skewlab/metrics/ranking.hpp>

namespace skewlab {

inline constexpr int kFolds = 5;
/// With fewer in a class, tuning inside a fold would be left with one row of it to learn from.
inline constexpr int kLeastRowsPerClass = 4;

/// Scores of rows that the model behind them had not seen.
struct Tested {
  Vector scores;
  /// The rows of each fold. Generated data has one fold: the test sample.
  std::vector<Rows> folds;
  std::vector<Ranking> rankings;
  Ranking pooled;
  Notes notes;
};

/// Stratified folds, with a note if there are fewer than `wanted`. Throws if a class is too small.
std::vector<Rows> foldsOf(const Labels& y, const Scene& scene, int wanted, const Random& random,
                          Notes& notes);

/// Of some rows, by a score for each of all rows.
Ranking rankingOf(const Rows& rows, const Dataset& data, const Vector& scores);

/// Hears, before each model is trained, how many are done.
using Progress = std::function<void(int done, int total)>;

/// Scores each stratified fold by the scene's pipeline, trained on the other folds.
/// A table of scores is only dealt into folds.
Tested crossValidate(const Dataset& data, const Scene& scene, const Progress& progress = {});

/// For each of those folds, validation scores to tune its threshold on. They come from a second
/// cross-validation among the other folds, so the fold has no say in its own threshold.
std::vector<Ranking> innerValidation(const Dataset& data, const Scene& scene, const Progress& progress = {});

}  // namespace skewlab
