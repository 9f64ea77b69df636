#include <skewlab/models/models.hpp>
#include <utility>

namespace skewlab {

// Each is defined in the file of its name.
LearnerFunction majority, logistic, gaussianNb;

namespace {

Parameter classWeight() {
  Parameter parameter = advanced(number("classWeight", 1, {1e-6, 1e6}, {1, 1000}));
  parameter.choices = {"balanced"};
  return parameter;
}

std::vector<Entry<LearnerFunction>> listLearners() {
  std::vector<Entry<LearnerFunction>> entries{
      {"majority", majority, {}},
      {"logistic",
       logistic,
       {integer("degree", 1, {1, 6}, {1, 6, 1}), advanced(number("l2", 1, {0, 1e12}, {0.001, 1000}))}},
      {"gaussian-nb", gaussianNb, {}},
  };
  for (auto& entry : entries) entry.parameters.push_back(classWeight());
  return entries;
}

}  // namespace

const std::vector<Entry<LearnerFunction>>& learners() {
  static const auto entries = listLearners();
  return entries;
}

Learner chooseLearner(Options options) {
  return choose(learners(), "model", "logistic", std::move(options));
}

}  // namespace skewlab
