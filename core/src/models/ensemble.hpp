#pragma once

#include <skewlab/models/models.hpp>

namespace skewlab {

/// Members that vote. Each splits its vote between the classes by its own score.
class Ensemble final : public Model {
 public:
  /// With no members, every score is the minority's share of these rows' weight.
  explicit Ensemble(const Training& training);

  /// `weights` are those of the training rows when this member learned.
  void add(std::unique_ptr<Model> member, const Round& round, const Vector& weights);
  bool empty() const { return members_.empty(); }

  Vector score(const Matrix& x, Notes& notes) const override;
  Explanation explain(const Matrix& row) const override;
  LearnedParameters learned() const override;

 private:
  double emptyScore_;
  std::vector<std::unique_ptr<Model>> members_;
  std::vector<Round> rounds_;
  Vector lastWeights_;
};

/// The minority's share of the weight.
double minorityShare(const Labels& y, const Vector& weights);

}  // namespace skewlab
