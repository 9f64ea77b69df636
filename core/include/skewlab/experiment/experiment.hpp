#pragma once

#include <skewlab/data/held_out.hpp>
#include <skewlab/experiment/data_source.hpp>
#include <skewlab/experiment/outcome.hpp>
#include <skewlab/experiment/plane.hpp>

namespace skewlab {

/// The best possible classifier. Its scores are density ratios: see Population::posterior.
struct BestPossible {
  Tested tested;
  Validated validated;
};

/// The stages of a scene. Each is computed again only when a part of the scene that it reads has changed.
class Experiment {
 public:
  void onStage(Progress progress);
  const Progress& progress() const { return progress_; }
  /// Frees every stage's results.
  void forget();

  /// In the original units.
  Shared<EditedData> training(const Scene& scene);
  /// The same rows.
  Sample trainingSample(const Scene& scene);
  /// Of the scene's fixed rows, or of a shape's training rows as if they were fixed.
  std::unique_ptr<DataSource> crossValidation(const Scene& scene);
  /// It may draw on this experiment, and so must not outlive it.
  std::unique_ptr<DataSource> source(const Scene& scene);
  /// Warnings of a table's columns that give the class away.
  Shared<Notes> giveaways(const Scene& scene);

  // What the plot shows: the pipeline on all the training rows.
  Shared<Plane> plane(const Scene& scene);
  Shared<History> history(const Scene& scene);
  Shared<FittedPipeline> fitted(const Scene& scene);

  // What is judged: the pipeline on the source's splits.
  Shared<Tested> tested(const Scene& scene);
  Shared<Validated> validated(const Scene& scene);
  Shared<WeightedScores> weighted(const Scene& scene);
  /// By the scene's rule.
  Thresholds thresholds(const Scene& scene);
  /// Throws without a shape.
  Shared<BestPossible> bestPossible(const Scene& scene);

 private:
  Shared<HeldOut> heldOut(const Scene& scene, const char* name);
  Evaluator& shownEvaluator(const Scene& scene);
  std::vector<Predictions> evaluateAll(const Scene& scene, const std::vector<Split>& splits,
                                       const char* stage);

  Progress progress_;
  Evaluator shown_;
  Memo draws_{2};
  Memo heldOut_{2};
  Memo plane_{1};
  Memo giveaways_{1};
  Memo training_{1};
  Memo bestPossible_{1};
  Memo tested_{2};
  Memo validated_{2};
  Memo weighted_{2};
  Memo thresholds_{8};
};

/// "folds", "group" or "time". Throws if the scene asks for what its data lacks.
std::string splitRuleOf(const Scene& scene);

/// Folds of any rows that are fixed, as the scene would have them.
Folds foldsOf(const Sample& rows, const Scene& scene, const Rows& groups = {});

}  // namespace skewlab
