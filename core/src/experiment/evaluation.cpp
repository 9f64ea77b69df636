#include <skewlab/experiment/evaluation.hpp>

#include "keys.hpp"

namespace skewlab {

Evaluator& Evaluator::remembering(std::size_t resamplings, std::size_t fits) {
  resampled_.holding(resamplings);
  fitted_.holding(fits);
  return *this;
}

Shared<Resampled> Evaluator::resample(const Pipeline& pipeline, const Sample& train) {
  return resampled_.get(resamplingKey(pipeline) + train.key, [&] {
    if (progress_ && !pipeline.samplers.empty()) progress_("resampling", 0, 1);
    return skewlab::resample(pipeline, train.copy());
  });
}

Shared<FittedPipeline> Evaluator::fit(const Pipeline& pipeline, const Sample& train) {
  return fitted_.get(pipelineKey(pipeline) + train.key, [&] {
    if (pipeline.scoreColumn) return FittedPipeline{.scoreColumn = pipeline.scoreColumn};
    // Untreated rows are quick to make again, and would push a treatment's out of the memo.
    const auto resampled = pipeline.samplers.empty()
                               ? std::make_shared<const Resampled>(skewlab::resample(pipeline, train.copy()))
                               : resample(pipeline, train);
    if (progress_) progress_("training", 0, 1);
    return skewlab::fit(pipeline, *resampled);
  });
}

Predictions Evaluator::evaluate(const Pipeline& pipeline, const Split& split) {
  const auto fitted = fit(pipeline, split.train);
  const Dataset part = split.test.rows ? split.test.copy() : Dataset{};
  const Dataset& test = split.test.rows ? part : *split.test.whole;
  Predictions predictions{.y = test.y,
                          .weights = test.weights,
                          .split = split.number,
                          .prior = fitted->prior,
                          .notes = fitted->notes};
  if (progress_) progress_("testing", 0, 1);
  predictions.scores = fitted->score(test.x, predictions.notes);
  return predictions;
}

std::vector<Predictions> Evaluator::evaluate(const Pipeline& pipeline, const std::vector<Split>& splits,
                                             const Progress& progress, const char* stage) {
  std::vector<Predictions> predictions;
  for (const Split& split : splits) {
    if (progress && count(splits) > 1) progress(stage, count(predictions), count(splits));
    predictions.push_back(evaluate(pipeline, split));
  }
  return predictions;
}

}  // namespace skewlab
