#pragma once

#include <skewlab/models/models.hpp>

#include "polynomial.hpp"

namespace skewlab {

using Coefficients = Eigen::VectorXd;

/// The derivatives of a loss at one point.
struct Slope {
  Coefficients gradient;
  /// Empty unless it was asked for.
  Eigen::MatrixXd hessian;
  /// The weight that the model puts on wrong labels.
  double mistaken = 0;
};

/// The sum of weight x log loss, plus l2 / 2 x |coefficients|², with the intercept left free.
class LogLoss {
 public:
  /// Both must outlive it.
  LogLoss(const Training& training, const Polynomial& polynomial, double l2);

  /// The best model that ignores the features, and its loss.
  Coefficients start() const;
  double startingLoss() const;
  Slope at(const Coefficients& coefficients, bool withHessian) const;

 private:
  const Training& training_;
  const Polynomial& polynomial_;
  /// The terms of the first blocks of rows. Later ones are worked out on every pass.
  std::vector<Eigen::MatrixXd> blocks_;
  Vector signs_;
  Coefficients penalty_;
  double minority_ = 0;
  double majority_ = 0;
};

}  // namespace skewlab
