#pragma once

#include <functional>
#include <skewlab/experiment/cross_validation.hpp>
#include <skewlab/experiment/memo.hpp>
#include <skewlab/experiment/pipeline.hpp>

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
  /// Hears the name of each stage that is about to be computed.
  void onStage(std::function<void(const char*)> listener) { listener_ = std::move(listener); }

  Shared<EditedData> training(const Scene& scene);
  Shared<History> history(const Scene& scene);
  Shared<Fitted> fitted(const Scene& scene);
  /// The test sample, or, without a shape, the data that cross-validation scores.
  Shared<Dataset> testRows(const Scene& scene);
  Shared<Tested> tested(const Scene& scene);
  /// One ranking for each fold of `tested`.
  Shared<std::vector<Ranking>> validated(const Scene& scene);
  /// Null without a shape.
  Shared<BestPossible> bestPossible(const Scene& scene);

 private:
  Shared<Dataset> validationRows(const Scene& scene);
  void report(const char* stage) const;

  std::function<void(const char*)> listener_;
  Memo training_{1};
  Memo testRows_{1};
  Memo validationRows_{1};
  Memo bestPossible_{1};
  Memo history_{2};
  // These are small, and a page shows several pipelines at once.
  Memo fitted_{8};
  Memo tested_{8};
  Memo validated_{8};
};

}  // namespace skewlab
