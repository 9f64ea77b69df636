// The one place where a pipeline is trained on a split and scores its test rows.
#pragma once

#include <functional>
#include <skewlab/experiment/pipeline.hpp>
#include <skewlab/experiment/split.hpp>

namespace skewlab {

/// Scores of a split's test rows, by a model that had not seen them.
struct Predictions {
  /// The rows' labels and weights, as a Dataset has them.
  Labels y;
  Vector weights;
  Vector scores;
  /// See Split::number.
  int split = 0;
  /// Of the fit behind them.
  Prior prior;
  Notes notes;
};

/// Hears the name of each stage that is about to be computed, and how many of its steps are done.
using Progress = std::function<void(const char* stage, int done, int total)>;

/// Remembers its last few resamplings and fits, so that pipelines and splits share what they can.
class Evaluator {
 public:
  explicit Evaluator(Progress progress = {}) : progress_(std::move(progress)) {}

  /// By default, one of each.
  Evaluator& remembering(std::size_t resamplings, std::size_t fits);
  void forgetResamplings() { resampled_.clear(); }

  Shared<Resampled> resample(const Pipeline& pipeline, const Sample& train);
  Shared<FittedPipeline> fit(const Pipeline& pipeline, const Sample& train);
  Predictions evaluate(const Pipeline& pipeline, const Split& split);
  /// Of several splits, each is reported to `progress` as a step of `stage`.
  std::vector<Predictions> evaluate(const Pipeline& pipeline, const std::vector<Split>& splits,
                                    const Progress& progress = {}, const char* stage = "");

 private:
  Progress progress_;
  Memo resampled_{1};
  Memo fitted_{1};
};

}  // namespace skewlab
