#include "ensemble.hpp"

#include <utility>

namespace skewlab {

double minorityShare(const Labels& y, const Vector& weights) {
  return (weights * Eigen::Map<const Eigen::ArrayX<Label>>(y.data(), count(y)).cast<double>()).sum() /
         weights.sum();
}

Ensemble::Ensemble(const Training& training) : emptyScore_(minorityShare(training.y, training.weights)) {}

void Ensemble::add(std::unique_ptr<Model> member, const Round& round, const Vector& weights) {
  members_.push_back(std::move(member));
  rounds_.push_back(round);
  lastWeights_ = weights;
}

Vector Ensemble::score(const Matrix& x, Notes& notes) const {
  if (empty()) return Vector::Constant(x.rows(), emptyScore_);
  Vector forMinority = Vector::Zero(x.rows());
  double all = 0;
  for (int i = 0; i < count(members_); ++i) {
    forMinority += rounds_[i].vote * members_[i]->score(x, notes);
    all += rounds_[i].vote;
  }
  return forMinority / all;
}

Explanation Ensemble::explain(const Matrix& row) const {
  Explanation explanation{.kind = empty() ? "prior" : "votes"};
  Notes ignored;
  double forMinority = 0;
  double all = 0;
  for (int i = 0; i < count(members_); ++i) {
    const double score = members_[i]->score(row, ignored)[0];
    explanation.lines.push_back({{"vote", rounds_[i].vote}, {"score", score}});
    forMinority += rounds_[i].vote * score;
    all += rounds_[i].vote;
  }
  explanation.values = {{"members", count(members_)}, {"minority", forMinority}, {"total", all}};
  return explanation;
}

LearnedParameters Ensemble::learned() const {
  if (empty()) return {};
  return {.tree = members_.back()->learned().tree,
          .rounds = rounds_,
          .weights = lastWeights_ / lastWeights_.mean()};
}

}  // namespace skewlab
