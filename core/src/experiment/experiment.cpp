#include <skewlab/experiment/experiment.hpp>
#include <utility>

#include "keys.hpp"

namespace skewlab {
namespace {

Dataset heldOut(const Scene& scene, SampleSize size, const Random& random) {
  return populationOf(scene.shape.value()).sample(size.majority, size.minority, random);
}

}  // namespace

void Experiment::report(const char* stage) const {
  if (listener_) listener_(stage);
}

Shared<EditedData> Experiment::training(const Scene& scene) {
  return training_.get(trainingKey(scene), [&] {
    report("generating");
    const Streams streams(scene.seed);
    Dataset data = scene.shape ? generate(*scene.shape, streams.training()) : Dataset{.x = Matrix(0, 2)};
    return applyEdits(std::move(data), scene.edits, streams.edits());
  });
}

Shared<History> Experiment::history(const Scene& scene) {
  return history_.get(historyKey(scene), [&] {
    const auto edited = training(scene);
    // A painting in progress may lack a class, and can still be shown.
    if (scene.samplers.empty()) return History{.rows = edited->data, .kept = sequence(edited->data.rows())};
    report("resampling");
    return resample(edited->data, scene.samplers, Streams(scene.seed).sampler());
  });
}

Shared<Fitted> Experiment::fitted(const Scene& scene) {
  return fitted_.get(modelKey(scene), [&] {
    const auto resampled = history(scene);
    report("training");
    return fitResampled(*resampled, scene);
  });
}

Shared<Dataset> Experiment::testRows(const Scene& scene) {
  if (!scene.shape) {
    const auto edited = training(scene);
    return {edited, &edited->data};
  }
  return testRows_.get(populationKey(scene),
                       [&] { return heldOut(scene, kTestSize, Streams(scene.seed).test()); });
}

Shared<Dataset> Experiment::validationRows(const Scene& scene) {
  return validationRows_.get(populationKey(scene), [&] {
    return heldOut(scene, kValidationSize, Streams(scene.seed).validation());
  });
}

Shared<Tested> Experiment::tested(const Scene& scene) {
  return tested_.get(modelKey(scene), [&] {
    const auto rows = testRows(scene);
    if (!scene.shape) {
      report("cross-validating");
      return crossValidate(*rows, scene);
    }
    const auto fit = fitted(scene);
    report("testing");
    Notes notes;
    Vector scores = fit->model->score(rows->x, notes);
    const Ranking ranking(rows->y, scores);
    return Tested{std::move(scores), {sequence(rows->rows())}, {ranking}, ranking, std::move(notes)};
  });
}

Shared<std::vector<Ranking>> Experiment::validated(const Scene& scene) {
  return validated_.get(modelKey(scene), [&]() -> std::vector<Ranking> {
    report("tuning");
    if (!scene.shape) return innerValidation(training(scene)->data, scene);
    const auto rows = validationRows(scene);
    Notes ignored;
    return {Ranking(rows->y, fitted(scene)->model->score(rows->x, ignored))};
  });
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
