#include <chrono>
#include <skewlab/experiment/pipeline.hpp>
#include <utility>

namespace skewlab {

Vector Fitted::score(Matrix x, Notes& notes) const {
  scaler.standardise(x);
  return model->score(x, notes);
}

Fitted fitResampled(const History& history, const Scaler& scaler, const Scene& scene) {
  const bool whole = count(history.kept) == history.rows.rows();
  const Dataset remaining = whole ? Dataset{} : select(history.rows, history.kept);
  const Dataset& data = whole ? history.rows : remaining;
  Fitted fitted{.scaler = scaler, .rows = data.rows(), .minorityRows = countOf(data.y, kMinority)};
  if (fitted.minorityRows == 0 || fitted.minorityRows == fitted.rows) {
    fail("class-removed",
         "Only one class is left to train on: {minority} minority and {majority} majority rows.",
         {{"minority", fitted.minorityRows}, {"majority", fitted.rows - fitted.minorityRows}});
  }
  const auto start = std::chrono::steady_clock::now();
  fitted.model = fitMeasurements(data, scene.learner, Streams(scene.seed).model(), fitted.notes);
  fitted.milliseconds =
      std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  return fitted;
}

Prepared prepare(Dataset train, const Scene& scene) {
  Scaler scaler = scene.table ? scalerOf(train.x) : Scaler{};
  scaler.standardise(train.x);
  return {resample(std::move(train), scene.samplers, Streams(scene.seed).sampler()), std::move(scaler)};
}

Fitted fitPipeline(Dataset train, const Scene& scene) {
  const auto [history, scaler] = prepare(std::move(train), scene);
  return fitResampled(history, scaler, scene);
}

}  // namespace skewlab
