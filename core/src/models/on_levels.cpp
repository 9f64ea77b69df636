#include "on_levels.hpp"

#include <utility>

#include "bayes_explanation.hpp"

namespace skewlab {
namespace {

class OnLevels final : public Model {
 public:
  OnLevels(std::unique_ptr<Model> model, std::vector<OneHotFeature> features)
      : model_(std::move(model)), features_(std::move(features)) {
    setPrior(model_->prior());
  }

  Vector score(const Matrix& x, Notes& notes) const override {
    return model_->score(oneHot(x, features_), notes);
  }

  Explanation explain(const Matrix& row) const override {
    Explanation explanation = model_->explain(oneHot(row, features_));
    if (explanation.kind == "bayes") return byColumn(explanation, static_cast<int>(row.cols()));
    if (explanation.kind != "path") return explanation;
    for (Fields& line : explanation.lines) {
      const auto [column, level] = featureOf(line);
      line.front().value = column;
      if (level >= 0) line.emplace_back("level", level);
    }
    return explanation;
  }

  LearnedParameters learned() const override {
    const LearnedParameters learned = model_->learned();
    return {.rounds = learned.rounds, .weights = learned.weights};
  }

 private:
  OneHotFeature featureOf(const Fields& line) const {
    return features_[static_cast<int>(find(line, "feature")->number())];
  }

  Explanation byColumn(const Explanation& explanation, int columns) const {
    Matrix factors = Matrix::Ones(columns, 2);
    for (const Fields& line : explanation.lines) {
      factors(featureOf(line).column, kMajority) *= find(line, "majority")->number();
      factors(featureOf(line).column, kMinority) *= find(line, "minority")->number();
    }
    Vector priors(2);
    priors[kMajority] = find(explanation.values, "majorityPrior")->number();
    priors[kMinority] = find(explanation.values, "minorityPrior")->number();
    return bayesExplanation(priors, factors);
  }

  std::unique_ptr<Model> model_;
  std::vector<OneHotFeature> features_;
};

}  // namespace

std::unique_ptr<Model> onLevels(std::unique_ptr<Model> model, std::vector<OneHotFeature> features) {
  return std::make_unique<OnLevels>(std::move(model), std::move(features));
}

}  // namespace skewlab
