#include <doctest/doctest.h>

#include <set>
#include <skewlab/experiment/plot.hpp>
#include <skewlab/experiment/results.hpp>
#include <skewlab/experiment/tournament.hpp>

namespace skewlab {
namespace {

Scene smallScene() {
  return {.shape = chooseShape({{"points", 60}, {"prevalence", 0.25}, {"noiseFeatures", 1}}),
          .samplers = {chooseSampler({{"method", "smote"}})},
          .learner = chooseLearner({{"model", "logistic"}})};
}

Scene onTable(Dataset data, const Options& options = {}) {
  Scene scene = smallScene();
  scene.shape.reset();
  scene.table = chooseTableUse(std::make_shared<const Table>(std::move(data)), options);
  return scene;
}

Dataset smallTable() {
  return Experiment().training(smallScene())->data;
}

}  // namespace

TEST_CASE("experiment: training, validation and test samples share no row") {
  Experiment experiment;
  const Scene scene = smallScene();
  std::set<double> seen;
  int rows = 0;
  const auto source = experiment.source(scene);
  for (const Sample& sample :
       {source->splits()[0].train, source->splits()[0].test, source->innerSplits()[0].test}) {
    const Dataset data = sample.copy();
    for (int row = 0; row < data.rows(); ++row, ++rows) seen.insert(data.x(row, 0));
  }
  CHECK(count(seen) == rows);
}

TEST_CASE("experiment: no row of a fold influences that fold's scaler, sampler, model or threshold") {
  Dataset data = smallTable();
  Experiment experiment;
  const TestRows before = testRowsOf(experiment, onTable(data));
  const Ranking tuning = experiment.validated(onTable(data))->splits.front();
  const Rows& fold = before.folds.front();
  for (const int row : fold) {
    if (row != fold.front()) data.x(row, 0) += 1e4;
  }
  const TestRows after = testRowsOf(experiment, onTable(data));
  CHECK(after.scores[fold.front()] == before.scores[fold.front()]);
  CHECK(after.scores[before.folds[1][0]] != before.scores[before.folds[1][0]]);
  const Ranking tuningAfter = experiment.validated(onTable(data))->splits.front();
  REQUIRE(tuningAfter.cuts() == tuning.cuts());
  for (int cut = 0; cut < tuning.cuts(); ++cut) CHECK(tuningAfter.threshold(cut) == tuning.threshold(cut));
}

TEST_CASE(
    "experiment: an inner split has no row that its outer split tests, and tests none that it trains on") {
  Experiment experiment;
  const auto source = experiment.source(onTable(smallTable()));
  const std::vector<Split> outer = source->splits();
  for (const Split& inner : source->innerSplits()) {
    Rows all;
    for (const Sample& part : {inner.train, inner.test, outer[inner.number].test}) {
      for (const int row : part.numbers()) all.push_back(row);
    }
    std::ranges::sort(all);
    CHECK(all == sequence(60));
  }
}

TEST_CASE("experiment: a tournament's trial is the outcome of its entry") {
  Scene scene = onTable(smallTable());
  scene.decision = chooseDecision({{"rule", "cost"}});
  Experiment experiment;
  const Tournament tournament = planTournament(experiment, scene, {scene.samplers}, {scene.learner}, {});
  const Trial trial = runJob(experiment, tournament, 1).front();
  CHECK(find(trial.pooled, "cost")->number() == resultsOf(experiment, scene).treatment.measure("cost"));
}

TEST_CASE("experiment: a stage runs again only when what it reads has changed") {
  Experiment experiment;
  std::string heard;
  experiment.onStage([&](const char* stage, int, int) { heard += std::string(stage) + ' '; });
  Scene scene = smallScene();
  const auto stagesRun = [&] {
    heard.clear();
    experiment.fitted(scene);
    return heard;
  };
  CHECK(stagesRun() == "generating resampling training ");
  scene.decision = chooseDecision({{"threshold", 0.2}});
  CHECK(stagesRun().empty());
  scene.learner = chooseLearner({{"model", "logistic"}, {"l2", 1 + 1e-15}});
  CHECK(stagesRun() == "training ");
  scene.samplers = {chooseSampler({{"method", "smote"}, {"k", 2}})};
  CHECK(stagesRun() == "resampling training ");
  scene.seed = 2;
  CHECK(stagesRun() == "generating resampling training ");
  experiment.forget();
  CHECK(stagesRun() == "generating resampling training ");
}

TEST_CASE("experiment: a spot on the plot leads back to itself") {
  for (const char* axes : {"features", "components"}) {
    const auto plane = Experiment().plane(onTable(smallTable(), {{"axes", axes}, {"across", 2}}));
    Matrix x = plane->inputsAt(Matrix{{1.5, -2}});
    const auto& [means, deviations] = plane->encoder.scaler();
    x.array() = x.array() * deviations.transpose() + means.transpose();
    CHECK(plane->spotsOf(x)(0, 0) == doctest::Approx(1.5));
    CHECK(plane->spotsOf(x)(0, 1) == doctest::Approx(-2));
  }
}

TEST_CASE("experiment: a painting can be shown before it can be judged") {
  Scene scene{.shape = std::nullopt, .edits = {{.label = kMinority, .to = Eigen::Vector2d(1, 2)}}};
  Experiment experiment;
  CHECK(pointsOf(experiment, scene).xy(0, 1) == 2);
  CHECK_THROWS_WITH(experiment.tested(scene), doctest::Contains("1 minority and 0 majority"));
  scene.edits.clear();
  CHECK(pointsOf(experiment, scene).xy.rows() == 0);
}

}  // namespace skewlab
