#include <algorithm>
#include <skewlab/data/checks.hpp>
#include <skewlab/models/models.hpp>
#include <skewlab/samplers/samplers.hpp>
#include <utility>

namespace skewlab {

// Each is defined in the file of its name or family.
LearnerFunction majority, logistic, gaussianNb, multinomialNb, bernoulliNb, categoricalNb, knn, tree, bagging,
    adaboostM1, adaboostM2, adac1, adac2, adac3, smoteboost, rusboost;

namespace {

using Entries = std::vector<Entry<LearnerFunction>>;

Parameter classWeight() {
  Parameter parameter = advanced(number("classWeight", 1, {1e-6, 1e6}, {1, 1000}));
  parameter.choices = {"balanced"};
  return parameter;
}

Parameter rounds(int initial) {
  return integer("rounds", initial, {1, 2000}, {1, 100, 1});
}

Parameter maxDepth(int initial) {
  return integer("maxDepth", initial, {1, 100}, {1, 16, 1});
}

/// Bagging has each single model's parameters, while that model is its base.
Parameters baggingParameters(const Entries& singles) {
  Parameters parameters{
      rounds(30), {.name = "base", .initial = "tree"}, advanced(choice("balanced", {false, true}))};
  for (const auto& single : singles) {
    parameters[1].choices.emplace_back(single.id);
    for (const Parameter& own : single.parameters) {
      auto known = std::ranges::find(parameters, own.name, &Parameter::name);
      if (known == parameters.end()) known = parameters.insert(known, onlyWhen("base", {}, own));
      if (known->when) known->when->values.emplace_back(single.id);
    }
  }
  return parameters;
}

Entries listLearners() {
  const Parameter alpha = number("alpha", 1, {0, 1e12}, {0, 5, 0.1});
  Entries entries{
      {"majority", majority, {}},
      {"logistic",
       logistic,
       {integer("degree", 1, {1, 6}, {1, 6, 1}), advanced(number("l2", 1, {0, 1e12}, {0.001, 1000}))}},
      {"gaussian-nb", gaussianNb, {}},
      {"multinomial-nb", multinomialNb, {alpha}},
      {"bernoulli-nb",
       bernoulliNb,
       {alpha, number("binarize", 0, {-kMaxMagnitude, kMaxMagnitude}, {-3, 3, 0.1})}},
      {"categorical-nb", categoricalNb, {alpha}},
      {"knn", knn, {neighborCount("k", 5)}},
      {"tree", tree, {maxDepth(8), advanced(integer("minLeaf", 1, {1, kMaxRows}, {1, 50, 1}))}},
  };
  entries.push_back({"bagging", bagging, baggingParameters(entries)});

  const auto booster = [&](const char* id, LearnerFunction* function, Parameters own) {
    own.insert(own.begin(), {rounds(50), maxDepth(3)});
    entries.push_back({id, function, std::move(own)});
  };
  const Parameter costRatio = number("costRatio", 1.25, {1, 1000}, {1, 3, 0.05});
  booster("adaboost-m1", adaboostM1, {});
  booster("adaboost-m2", adaboostM2, {});
  booster("adac1", adac1, {costRatio});
  booster("adac2", adac2, {costRatio});
  booster("adac3", adac3, {costRatio});
  booster("smoteboost", smoteboost, {advanced(neighborCount("k", 5)), advanced(ratioParameter())});
  booster("rusboost", rusboost, {advanced(ratioParameter())});

  for (auto& entry : entries) entry.parameters.push_back(classWeight());
  return entries;
}

}  // namespace

const Entries& learners() {
  static const Entries entries = listLearners();
  return entries;
}

Learner chooseLearner(Options options) {
  return choose(learners(), "model", "logistic", std::move(options));
}

}  // namespace skewlab
