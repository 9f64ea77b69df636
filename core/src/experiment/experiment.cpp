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

void Experiment::report(const char* stage, int done, int total) const {
  if (listener_) listener_(stage, done, total);
}

Progress Experiment::progressOf(const char* stage) const {
  return [this, stage](int done, int total) { report(stage, done, total); };
}

Dataset Experiment::heldOut(const Scene& scene, const char* stream, SampleSize size) {
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): the callers have dealt with tables.
  const Population population = populationOf(scene.shape.value());
  const std::string key = stream + std::to_string(population.features()) + ' ' + std::to_string(scene.seed);
  return population.sample(*draws_.get(key, [&] {
    return Draws(size.majority, size.minority, population.features(), Streams(scene.seed).heldOut(stream));
  }));
}

void Experiment::forget() {
  Listener listener = std::move(listener_);
  *this = Experiment();
  listener_ = std::move(listener);
}

Shared<EditedData> Experiment::training(const Scene& scene) {
  if (scene.table) {
    if (scene.shape || !scene.edits.empty()) {
      fail("table-with-edits", "A scene with a table can have neither a shape nor edits.");
    }
    return {scene.table->table, &scene.table->table->rows};
  }
  return training_.get(trainingKey(scene), [&] {
    report("generating");
    const Streams streams(scene.seed);
    Dataset data = scene.shape ? generate(*scene.shape, streams.training()) : Dataset{.x = Matrix(0, 2)};
    return applyEdits(std::move(data), scene.edits, streams.edits());
  });
}

Shared<Plane> Experiment::plane(const Scene& scene) {
  const int features = training(scene)->data.features();
  return plane_.get(planeKey(scene, features), [&] { return planeOf(scene, features); });
}

Shared<History> Experiment::history(const Scene& scene) {
  return history_.holding(isLarge(scene) ? 1 : 2).get(historyKey(scene), [&] {
    Dataset data = training(scene)->data;
    if (scene.table) scene.table->table->scaler.standardise(data.x);
    // A painting in progress may lack a class, and can still be shown.
    if (scene.samplers.empty() || scoreColumn(scene)) {
      Rows all = sequence(data.rows());
      return History{.rows = std::move(data), .kept = std::move(all)};
    }
    report("resampling");
    return resample(std::move(data), scene.samplers, Streams(scene.seed).sampler());
  });
}

Shared<Fitted> Experiment::fitted(const Scene& scene) {
  return fitted_.holding(pipelinesKept(scene)).get(modelKey(scene), [&] {
    if (scoreColumn(scene)) return Fitted{};
    // The baseline's rows would push the treatment's out of the memo.
    const auto resampled = isLarge(scene) && scene.samplers.empty() ? nullptr : history(scene);
    report("training");
    if (!resampled) return fitPipeline(training(scene)->data, scene);
    return fitResampled(*resampled, scene.table ? scene.table->table->scaler : Scaler{}, scene);
  });
}

Shared<Dataset> Experiment::testRows(const Scene& scene) {
  if (!scene.shape) {
    const auto edited = training(scene);
    return {edited, &edited->data};
  }
  return testRows_.get(populationKey(scene), [&] { return heldOut(scene, "test", kTestSize); });
}

Shared<Dataset> Experiment::validationRows(const Scene& scene) {
  return validationRows_.get(populationKey(scene),
                             [&] { return heldOut(scene, "validation", kValidationSize); });
}

Shared<Tested> Experiment::tested(const Scene& scene) {
  return tested_.holding(pipelinesKept(scene)).get(modelKey(scene), [&] {
    const auto rows = testRows(scene);
    if (!scene.shape) return crossValidate(*rows, scene, progressOf("cross-validating"));
    const auto fit = fitted(scene);
    report("testing");
    Notes notes;
    Vector scores = fit->model->score(rows->x, notes);
    const Ranking ranking(rows->y, scores);
    return Tested{std::move(scores), {sequence(rows->rows())}, {ranking}, ranking, std::move(notes)};
  });
}

Shared<std::vector<Ranking>> Experiment::validated(const Scene& scene) {
  return validated_.holding(pipelinesKept(scene)).get(modelKey(scene), [&]() -> std::vector<Ranking> {
    if (!scene.shape) return innerValidation(training(scene)->data, scene, progressOf("tuning"));
    report("tuning");
    const auto rows = validationRows(scene);
    Notes ignored;
    return {Ranking(rows->y, fitted(scene)->model->score(rows->x, ignored))};
  });
}

Shared<Contender> Experiment::contender(const Scene& scene) {
  return contender_.holding(pipelinesKept(scene)).get(decisionKey(scene, {"deployment"}), [&] {
    const auto scored = tested(scene);
    return Contender(scored->rankings, scored->pooled, scene);
  });
}

Shared<Tuning> Experiment::tuning(const Scene& scene) {
  const auto key =
      decisionKey(scene, {"rule", "minPrecision", "minRecall", "beta", "missCost", "falseAlarmCost"});
  return tuning_.get(key, [&] { return Tuning(*validated(scene), scene); });
}

Shared<BestPossible> Experiment::bestPossible(const Scene& scene) {
  if (!scene.shape) return nullptr;
  const Shape& shape = *scene.shape;
  return bestPossible_.get(populationKey(scene), [&] {
    const Population population = populationOf(shape);
    const auto rank = [&](const Dataset& rows) { return Ranking(rows.y, population.densityRatio(rows.x)); };
    return BestPossible{rank(*testRows(scene)), rank(*validationRows(scene))};
  });
}

}  // namespace skewlab
