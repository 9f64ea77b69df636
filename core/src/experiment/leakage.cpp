#include <skewlab/experiment/leakage.hpp>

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

}  // namespace

Leakage leakageOf(Experiment& experiment, const Scene& scene) {
  requireModel(scene);
  const auto history = experiment.history(scene);
  const Tested honest = crossValidate(experiment.training(scene)->data, scene);
  const Tested leaky = crossValidate(select(history->rows, history->kept), withoutResampling(scene));
  Leakage leakage{untunedOutcome(honest, scene.decision), untunedOutcome(leaky, scene.decision)};
  traceLeaks(*history, leaky.folds.front(), leakage);
  return leakage;
}

}  // namespace skewlab
