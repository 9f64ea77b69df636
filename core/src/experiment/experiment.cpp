#include <skewlab/experiment/experiment.hpp>
#include <skewlab/experiment/time_blocks.hpp>
#include <utility>

#include "giveaways.hpp"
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

std::string splitRuleOf(const Scene& scene) {
  const bool hasGroups = scene.table && !scene.table->table->groups.empty();
  const bool hasTimes = scene.table && scene.table->table->times.size() > 0;
  const std::string& by = scene.split["by"].word();
  if (by == "auto") return hasGroups ? "group" : "folds";
  if ((by == "group" && !hasGroups) || (by == "time" && !hasTimes)) {
    fail("no-split-column", "A split by {by} needs a table with such a column.", {{"by", by}});
  }
  return by;
}

Folds foldsOf(const Sample& rows, const Scene& scene, const Rows& groups) {
  return {rows, groups, scene.split.integer("folds"), !scoreColumn(scene), Streams(scene.seed).folds()};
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

std::unique_ptr<DataSource> Experiment::crossValidation(const Scene& scene) {
  const std::string rule = splitRuleOf(scene);
  // The plot's rows are quick to make again, and the folds need their room.
  if (isLarge(scene)) shown_.forgetResamplings();
  const Sample all = trainingSample(scene);
  if (!scene.table || rule == "folds") return std::make_unique<Folds>(foldsOf(all, scene));
  const Table& table = *scene.table->table;
  if (rule == "group") return std::make_unique<Folds>(foldsOf(all, scene, table.groups));
  return std::make_unique<TimeBlocks>(all, table.times, scene.split.integer("folds"));
}

Shared<Notes> Experiment::giveaways(const Scene& scene) {
  if (!scene.table || scoreColumn(scene)) return std::make_shared<const Notes>();
  const Table& table = *scene.table->table;
  return giveaways_.get(std::to_string(table.serial), [&] { return giveawaysOf(table); });
}

std::unique_ptr<DataSource> Experiment::source(const Scene& scene) {
  if (!scene.shape) return crossValidation(scene);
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
