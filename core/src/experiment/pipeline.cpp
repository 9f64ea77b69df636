#include <chrono>
#include <skewlab/experiment/pipeline.hpp>
#include <utility>

namespace skewlab {

Pipeline::Pipeline(const Scene& scene)
    : seed(scene.seed),
      encodes(scene.table.has_value()),
      scoreColumn(skewlab::scoreColumn(scene)),
      samplers(scoreColumn ? std::vector<Sampler>() : scene.samplers),
      learner(scene.learner) {}

Resampled resample(const Pipeline& pipeline, Dataset train) {
  Encoder encoder = pipeline.encodes ? Encoder(train) : Encoder();
  train.x = encoder.encode(std::move(train.x));
  train.levels = encoder.levels();
  // A painting in progress may lack a class, and can still be shown.
  if (pipeline.samplers.empty()) {
    Rows all = sequence(train.rows());
    return {std::move(encoder), {.rows = std::move(train), .kept = std::move(all)}};
  }
  return {std::move(encoder),
          resample(std::move(train), pipeline.samplers, Streams(pipeline.seed).sampler())};
}

Vector FittedPipeline::score(const Matrix& x, Notes& notes) const {
  if (scoreColumn) return x.col(*scoreColumn);
  Notes own;
  Vector scores = encoder.empty() ? model->score(x, own) : model->score(encoder.encode(x), own);
  merge(notes, withDetail(own, {"step", "model"}));
  return scores;
}

FittedPipeline fit(const Pipeline& pipeline, const Resampled& resampled) {
  const History& history = resampled.history;
  const bool whole = count(history.kept) == history.rows.rows();
  const Dataset remaining = whole ? Dataset{} : select(history.rows, history.kept);
  const Dataset& data = whole ? history.rows : remaining;
  FittedPipeline fitted{.encoder = resampled.encoder,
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
