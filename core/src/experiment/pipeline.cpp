#include <chrono>
#include <skewlab/experiment/pipeline.hpp>
#include <utility>

namespace skewlab {

Pipeline::Pipeline(const Scene& scene)
    : seed(scene.seed),
      standardises(scene.table.has_value()),
      scoreColumn(skewlab::scoreColumn(scene)),
      samplers(scoreColumn ? std::vector<Sampler>() : scene.samplers),
      learner(scene.learner) {}

Resampled resample(const Pipeline& pipeline, Dataset train) {
  Scaler scaler = pipeline.standardises ? scalerOf(train.x) : Scaler{};
  scaler.standardise(train.x);
  // A painting in progress may lack a class, and can still be shown.
  if (pipeline.samplers.empty()) {
    Rows all = sequence(train.rows());
    return {std::move(scaler), {.rows = std::move(train), .kept = std::move(all)}};
  }
  return {std::move(scaler), resample(std::move(train), pipeline.samplers, Streams(pipeline.seed).sampler())};
}

Vector FittedPipeline::score(const Matrix& x, Notes& notes) const {
  if (scoreColumn) return x.col(*scoreColumn);
  Matrix standard = scaler.empty() ? Matrix() : x;
  scaler.standardise(standard);
  Notes own;
  Vector scores = model->score(scaler.empty() ? x : standard, own);
  merge(notes, withDetail(own, {"step", "model"}));
  return scores;
}

FittedPipeline fit(const Pipeline& pipeline, const Resampled& resampled) {
  const History& history = resampled.history;
  const bool whole = count(history.kept) == history.rows.rows();
  const Dataset remaining = whole ? Dataset{} : select(history.rows, history.kept);
  const Dataset& data = whole ? history.rows : remaining;
  FittedPipeline fitted{.scaler = resampled.scaler,
                        .rows = data.rows(),
                        .minorityRows = countOf(data.y, kMinority),
                        .notes = withDetail(history.notes, {"step", "resample"})};
  if (fitted.minorityRows == 0 || fitted.minorityRows == fitted.rows) {
    fail("class-removed",
         "Only one class is left to train on: {minority} minority and {majority} majority rows.",
         {{"minority", fitted.minorityRows}, {"majority", fitted.rows - fitted.minorityRows}});
  }
  Notes notes;
  const auto start = std::chrono::steady_clock::now();
  fitted.model = fitMeasurements(data, pipeline.learner, Streams(pipeline.seed).model(), notes);
  fitted.milliseconds =
      std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  fitted.prior = fitted.model->prior();
  merge(fitted.notes, withDetail(notes, {"step", "model"}));
  return fitted;
}

}  // namespace skewlab
