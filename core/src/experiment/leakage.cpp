#include <skewlab/experiment/leakage.hpp>
#include <skewlab/experiment/variants.hpp>

namespace skewlab {
namespace {

void traceLeaks(const History& history, const Rows& fold, Leakage& leakage) {
  Labels trainedOn(history.rows.rows());
  for (const int row : allExcept(count(history.kept), fold)) {
    leakage.train.push_back(history.kept[row]);
    trainedOn[history.kept[row]] = 1;
  }
  double minority = 0;
  for (const int place : fold) {
    const int row = history.kept[place];
    leakage.test.push_back(row);
    minority += history.rows.y[row];
    if (row < history.inputRows()) continue;
    const Child& child = history.children[row - history.inputRows()];
    const int parent = trainedOn[child.parent] != 0 ? child.parent : child.neighbor;
    if (parent < 0 || trainedOn[parent] == 0) continue;
    leakage.leaked.push_back(row);
    leakage.parents.push_back(parent);
  }
  double leakedMinority = 0;
  for (const int row : leakage.leaked) leakedMinority += history.rows.y[row];
  leakage.leakedShare = leakedMinority / minority;
}

Outcome crossValidated(const DataSource& source, const Scene& scene, const Weighting& weighting,
                       const Progress& progress) {
  const Pipeline pipeline(scene);
  const Tested tested(Evaluator().evaluate(pipeline, source.splits(), progress, "cross-validating"),
                      source.notes());
  const Thresholds thresholds =
      isTuned(scene.decision)
          ? Thresholds(Validated(Evaluator().evaluate(pipeline, source.innerSplits(), progress, "tuning")),
                       weighting, scene.decision)
          : Thresholds(scene.decision.number("threshold"), count(tested.splits));
  return summarise({tested, weighting}, thresholds, stakesOf(scene.decision));
}

std::optional<std::string> mostFlattered(const Outcome& honest, const Outcome& leaky) {
  std::optional<std::string> flattered;
  double widest = 0.02;
  for (const char* id : {"rocAuc", "averagePrecision", "precision", "recall", "f1"}) {
    if (const double gap = leaky.measure(id) - honest.measure(id); gap >= widest) {
      widest = gap;
      flattered = id;
    }
  }
  return flattered;
}

}  // namespace

Leakage leakageOf(Experiment& experiment, const Scene& scene) {
  requireModel(scene);
  const auto history = experiment.history(scene);
  const Sample resampled{.whole = std::make_shared<const Dataset>(select(history->rows, history->kept))};
  const auto rightWay = experiment.crossValidation(scene);
  const Folds wrongWay = foldsOf(resampled, scene);

  Weighting weighting{.prevalence = deployedShare(scene.decision)};
  Leakage leakage{.honest = crossValidated(*rightWay, scene, weighting, experiment.progress())};
  leakage.giveaways = *experiment.giveaways(scene);
  weighting.cases = leakage.honest.confusion.total();
  leakage.leaky = crossValidated(wrongWay, withoutResampling(scene), weighting, experiment.progress());
  leakage.flattered = mostFlattered(leakage.honest, leakage.leaky);
  traceLeaks(*history, wrongWay.splits().front().test.numbers(), leakage);
  return leakage;
}

}  // namespace skewlab
