#pragma once

#include <functional>
#include <skewlab/experiment/cross_validation.hpp>
#include <skewlab/experiment/memo.hpp>
#include <skewlab/experiment/pipeline.hpp>
#include <skewlab/experiment/plane.hpp>
#include <skewlab/experiment/weighting.hpp>

namespace skewlab {

/// Rows of each class, whatever the prevalence. Weights then stand for the prevalence, which keeps
/// the curves steady where a plain sample would hold a handful of minority rows.
struct SampleSize {
  int majority;
  int minority;
};

inline constexpr SampleSize kTestSize{18'000, 2'000};
inline constexpr SampleSize kValidationSize{9'000, 1'000};

/// The best possible classifier. Its scores are density ratios: see Population::posterior.
struct BestPossible {
  Ranking test;
  Ranking validation;
};

/// The stages of a scene. Each is computed again only when a part of the scene that it reads has changed.
class Experiment {
 public:
  /// Hears the name of each stage that is about to be computed, and how many of its steps are done.
  using Listener = std::function<void(const char* stage, int done, int total)>;
  void onStage(Listener listener) { listener_ = std::move(listener); }
  /// Frees every stage's results.
  void forget();

  /// In the original units.
  Shared<EditedData> training(const Scene& scene);
  Shared<Plane> plane(const Scene& scene);
  /// A table's rows are standardised here.
  Shared<History> history(const Scene& scene);
  /// Trained on `history`.
  Shared<Fitted> fitted(const Scene& scene);
  /// The test sample, or, without a shape, the data that cross-validation scores.
  Shared<Dataset> testRows(const Scene& scene);
  Shared<Tested> tested(const Scene& scene);
  /// Only for a scene with a shape.
  Shared<Dataset> validationRows(const Scene& scene);
  /// One ranking for each fold of `tested`.
  Shared<std::vector<Ranking>> validated(const Scene& scene);
  Shared<Contender> contender(const Scene& scene);
  Shared<Tuning> tuning(const Scene& scene);
  /// Null without a shape.
  Shared<BestPossible> bestPossible(const Scene& scene);

 private:
  void report(const char* stage, int done = 0, int total = 1) const;
  Progress progressOf(const char* stage) const;
  Dataset heldOut(const Scene& scene, const char* stream, SampleSize size);

  Listener listener_;
  Memo draws_{2};
  Memo plane_{1};
  Memo training_{1};
  Memo testRows_{1};
  Memo validationRows_{1};
  Memo bestPossible_{1};
  Memo history_{2};
  Memo fitted_{2};
  Memo tested_{2};
  Memo validated_{2};
  Memo contender_{2};
  Memo tuning_{8};
};

}  // namespace skewlab
