#include <array>
#include <cmath>
#include <skewlab/data/checks.hpp>
#include <skewlab/models/models.hpp>

#include "ensemble.hpp"
#include "on_levels.hpp"

namespace skewlab {
namespace {

Vector weightsOf(const Dataset& data, const Value& classWeight) {
  const auto balanced = [&](Label label) { return data.rows() / (2.0 * countOf(data.y, label)); };
  const std::array<double, 2> byClass = classWeight.isNumber()
                                            ? std::array{1.0, classWeight.number()}
                                            : std::array{balanced(kMajority), balanced(kMinority)};
  Vector weights(data.rows());
  for (int row = 0; row < data.rows(); ++row) weights[row] = byClass[data.y[row]];
  if (data.weights.size() > 0) weights *= data.weights;
  return weights;
}

/// Logistic regression makes its 0/1 features a few rows at a time, which spares a copy of them all.
bool readsCategories(const Learner& learner) {
  const Value* base = find(learner.settings.fields(), "base");
  const std::string id = base != nullptr ? base->word() : learner.entry->id;
  return id == "gaussian-nb" || id == "logistic";
}

std::unique_ptr<Model> train(const Dataset& data, bool measured, const Learner& learner, const Random& random,
                             Notes& notes) {
  checkDataset("train", data);
  const auto learn = [&](const Matrix& x, Levels levels, const Dataset* coded) {
    const Training training{
        x, data.y, weightsOf(data, learner.settings["classWeight"]), measured, std::move(levels), coded};
    auto model = learner.entry->function(training, learner.settings, random, notes);
    if (std::isnan(model->prior().share)) model->setPrior({minorityShare(training.y, training.weights)});
    return model;
  };
  if (data.levels.empty() || readsCategories(learner)) return learn(data.x, data.levels, nullptr);
  const std::vector<OneHotFeature> features = oneHotFeatures(data.levels);
  return onLevels(learn(oneHot(data.x, features), {}, &data), features);
}

}  // namespace

std::unique_ptr<Model> fit(const Dataset& data, const Learner& learner, const Random& random, Notes& notes) {
  return train(data, false, learner, random, notes);
}

std::unique_ptr<Model> fitMeasurements(const Dataset& data, const Learner& learner, const Random& random,
                                       Notes& notes) {
  return train(data, true, learner, random, notes);
}

Vector fitAndScore(const Dataset& train, const Matrix& test, const Learner& learner, const Random& random,
                   Notes& notes) {
  if (test.cols() != train.features()) {
    fail("feature-mismatch", "test has {test} features, but train has {train}.",
         {{"test", test.cols()}, {"train", train.features()}});
  }
  checkFeatures("test.x", test);
  return fit(train, learner, random, notes)->score(test, notes);
}

}  // namespace skewlab
