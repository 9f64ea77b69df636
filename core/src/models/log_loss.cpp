#include "log_loss.hpp"

#include <cmath>

#include "log_odds.hpp"
#include "products.hpp"

namespace skewlab {
namespace {

constexpr Eigen::Index kMostTermsKept = 2'000'000;

}  // namespace

LogLoss::LogLoss(const Training& training, const Polynomial& polynomial, double l2)
    : training_(training),
      polynomial_(polynomial),
      signs_(count(training.y)),
      penalty_(Coefficients::Constant(polynomial.terms(), l2)) {
  penalty_[0] = 0;
  for (int row = 0; row < count(training.y); ++row) {
    signs_[row] = 2 * training.y[row] - 1;
    minority_ += training.weights[row] * training.y[row];
    majority_ += training.weights[row] * (1 - training.y[row]);
  }
  for (Eigen::Index first = 0; first < training.x.rows() && first * polynomial.terms() < kMostTermsKept;
       first += Polynomial::kBlockRows) {
    polynomial.expand(training.x, first, blocks_.emplace_back());
  }
}

Coefficients LogLoss::start() const {
  Coefficients coefficients = Coefficients::Zero(polynomial_.terms());
  coefficients[0] = std::log(minority_) - std::log(majority_);
  return coefficients;
}

double LogLoss::startingLoss() const {
  return minority_ * std::log1p(majority_ / minority_) + majority_ * std::log1p(minority_ / majority_);
}

Slope LogLoss::at(const Coefficients& coefficients, bool withHessian) const {
  Slope slope{.gradient = penalty_.cwiseProduct(coefficients)};
  if (withHessian) slope.hessian = penalty_.asDiagonal();
  Eigen::MatrixXd fresh;
  for (Eigen::Index first = 0; first < training_.x.rows(); first += Polynomial::kBlockRows) {
    const auto block = first / Polynomial::kBlockRows;
    if (block >= count(blocks_)) polynomial_.expand(training_.x, first, fresh);
    const Eigen::MatrixXd& terms = block < count(blocks_) ? blocks_[block] : fresh;
    const auto weight = training_.weights.segment(first, terms.rows());
    const auto sign = signs_.segment(first, terms.rows());

    // The probability of the wrong label.
    const Vector wrong = probabilityFromLogOdds(-sign * combination(terms, coefficients));
    slope.mistaken += (weight * wrong).sum();
    addProjection(terms, -weight * sign * wrong, slope.gradient);
    if (withHessian) addWeightedSquare(terms, weight * wrong * (1 - wrong), slope.hessian);
  }
  return slope;
}

}  // namespace skewlab
