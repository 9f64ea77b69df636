#include <skewlab/experiment/experiment.hpp>
#include <utility>

#include "keys.hpp"

namespace skewlab {
namespace {

bool isLarge(const Scene& scene) {
  return scene.table && scene.table->table->rows.data.x.size() > 1'000'000;
}

/// A page shows several pipelines at once. A large table leaves room for the treatment and its baseline.
std::size_t pipelinesKept(const Scene& scene) {
  return isLarge(scene) ? 2 : 8;
}

}  // namespace

StratifiedFolds foldsOf(const Sample& rows, const Scene& scene) {
  // With fewer in a class, tuning inside a fold would be left with one row of it to learn from.
  constexpr int kLeastRowsToLearnFrom = 4;
  return {rows, scene.split.integer("folds"), scoreColumn(scene) ? 1 : kLeastRowsToLearnFrom,
          Streams(scene.seed).folds()};
}

void Experiment::onStage(Progress progress) {
  progress_ = std::move(progress);
  shown_ = Evaluator(progress_);
}

void Experiment::forget() {
  Progress progress = std::move(progress_);
  *this = Experiment();
  onStage(std::move(progress));
}

Shared<EditedData> Experiment::training(const Scene& scene) {
  if (scene.table) {
    if (scene.shape || !scene.edits.empty()) {
      fail("table-with-edits", "A scene with a table can have neither a shape nor edits.");
    }
    return {scene.table->table, &scene.table->table->rows};
  }
  return training_.get(trainingKey(scene), [&] {
    if (progress_) progress_("generating", 0, 1);
    const Streams streams(scene.seed);
    Dataset data = scene.shape ? generate(*scene.shape, streams.training()) : Dataset{.x = Matrix(0, 2)};
    return applyEdits(std::move(data), scene.edits, streams.edits());
  });
}

Sample Experiment::trainingSample(const Scene& scene) {
  const auto edited = training(scene);
  return {.whole = {edited, &edited->data}, .key = trainingKey(scene)};
}

Shared<HeldOut> Experiment::heldOut(const Scene& scene, const char* name) {
  return heldOut_.get(name + populationKey(scene), [&] {
    const Population population = populationOf(requireShape(scene));
    const auto [majority, minority] = std::string_view(name) == "test" ? kTestSize : kValidationSize;
    const std::string key = name + std::to_string(population.features()) + ' ' + std::to_string(scene.seed);
    return HeldOut(population, *draws_.get(key, [&] {
      return Draws(majority, minority, population.features(), Streams(scene.seed).heldOut(name));
    }));
  });
}

std::unique_ptr<DataSource> Experiment::source(const Scene& scene) {
  if (!scene.shape) return std::make_unique<StratifiedFolds>(foldsOf(trainingSample(scene), scene));
  return std::make_unique<FreshSamples>(trainingSample(scene), [this, scene](const char* name) {
    const auto drawn = heldOut(scene, name);
    return Sample{.whole = {drawn, &drawn->data}, .key = name + populationKey(scene)};
  });
}

Shared<Plane> Experiment::plane(const Scene& scene) {
  const int features = training(scene)->data.features();
  return plane_.get(planeKey(scene, features), [&] { return planeOf(scene, features); });
}

Evaluator& Experiment::shownEvaluator(const Scene& scene) {
  return shown_.remembering(isLarge(scene) ? 1 : 2, pipelinesKept(scene));
}

Shared<History> Experiment::history(const Scene& scene) {
  const auto resampled = shownEvaluator(scene).resample(Pipeline(scene), trainingSample(scene));
  return {resampled, &resampled->history};
}

Shared<FittedPipeline> Experiment::fitted(const Scene& scene) {
  return shownEvaluator(scene).fit(Pipeline(scene), trainingSample(scene));
}

std::vector<Predictions> Experiment::evaluateAll(const Scene& scene, const std::vector<Split>& splits,
                                                 const char* stage) {
  // A fit to all the rows is the plot's too. Those to a part of them are needed no longer than this.
  Evaluator ofParts;
  Evaluator& evaluator = splits.front().train.rows ? ofParts : shownEvaluator(scene);
  return evaluator.evaluate(Pipeline(scene), splits, progress_, stage);
}

Shared<Tested> Experiment::tested(const Scene& scene) {
  return tested_.holding(pipelinesKept(scene)).get(scoresKey(scene), [&] {
    const auto data = source(scene);
    return Tested(evaluateAll(scene, data->splits(), "cross-validating"), data->notes());
  });
}

Shared<Validated> Experiment::validated(const Scene& scene) {
  return validated_.holding(pipelinesKept(scene)).get(scoresKey(scene), [&] {
    return Validated(evaluateAll(scene, source(scene)->innerSplits(), "tuning"));
  });
}

Shared<WeightedScores> Experiment::weighted(const Scene& scene) {
  return weighted_.holding(pipelinesKept(scene)).get(decisionKey(scene, {"deployment"}), [&] {
    return WeightedScores(*tested(scene), weightingOf(scene));
  });
}

Thresholds Experiment::thresholds(const Scene& scene) {
  if (!isTuned(scene.decision)) return {scene.decision.number("threshold"), count(tested(scene)->splits)};
  const auto key = decisionKey(
      scene, {"rule", "minPrecision", "minRecall", "beta", "missCost", "falseAlarmCost", "deployment"});
  return *thresholds_.get(key,
                          [&] { return Thresholds(*validated(scene), weightingOf(scene), scene.decision); });
}

Shared<BestPossible> Experiment::bestPossible(const Scene& scene) {
  requireShape(scene);
  return bestPossible_.get(populationKey(scene), [&] {
    const auto predictionsOn = [&](const char* name) {
      const auto drawn = heldOut(scene, name);
      return std::vector<Predictions>{{drawn->data.y, drawn->data.weights, drawn->densityRatio}};
    };
    return BestPossible{Tested(predictionsOn("test")), Validated(predictionsOn("validation"))};
  });
}

}  // namespace skewlab
