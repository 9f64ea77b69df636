// Permutation importance. Breiman (2001), "Random Forests", section 10.
#include <algorithm>
#include <skewlab/experiment/columns.hpp>

namespace skewlab {

Vector importanceOf(Experiment& experiment, const Scene& scene) {
  requireModel(scene);
  const Pipeline pipeline(scene);
  const std::vector<Split> splits = experiment.source(scene)->splits();
  const int features = splits.front().test.whole->features();
  // Every column has every value scored again, so the work grows with the square of the columns.
  const int mostOfClass = std::clamp(100'000'000 / (features * features), 500, 20'000) / count(splits);
  const Random random = Streams(scene.seed).root.fork("importance");
  std::vector<Predictions> intact;
  std::vector<std::vector<Predictions>> shuffled(features);
  for (const Split& split : splits) {
    if (experiment.progress()) experiment.progress()("testing", split.number, count(splits));
    Random luck = random.fork(split.number);
    const auto fitted = Evaluator().fit(pipeline, split.train);
    const Dataset all = split.test.copy();
    Dataset test = sampleOfEachClass(all, mostOfClass, luck);
    Notes ignored;
    const auto predict = [&] { return Predictions{test.y, test.weights, fitted->score(test.x, ignored)}; };
    intact.push_back(predict());
    // The values come from all the test rows, since the sample has too much of the minority.
    Rows donors = sequence(all.rows());
    luck.shuffleFront(donors, test.rows());
    for (int column = 0; column < features; ++column) {
      const Vector own = test.x.col(column);
      for (int row = 0; row < test.rows(); ++row) test.x(row, column) = all.x(donors[row], column);
      shuffled[column].push_back(predict());
      test.x.col(column) = own;
    }
  }
  const auto areaOf = [&](const std::vector<Predictions>& parts) {
    const Predictions all = pooled(parts);
    return averagePrecision(weightingOf(scene).applyTo({all.y, all.scores, all.weights}));
  };
  Vector losses = Vector::Constant(features, areaOf(intact));
  for (int column = 0; column < features; ++column) losses[column] -= areaOf(shuffled[column]);
  return losses;
}

}  // namespace skewlab
