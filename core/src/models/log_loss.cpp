#include "log_loss.hpp"

#include <array>
#include <cmath>

#include "log_odds.hpp"

namespace skewlab {
namespace {

constexpr Eigen::Index kMostTermsKept = 2'000'000;

/// Adds the upper half of termsᵀ diag(weights) terms. Four columns at once share each load.
void addCurvature(const Eigen::MatrixXd& terms, const Vector& weights, Eigen::MatrixXd& hessian) {
  using Pair = Eigen::Array2d;
  constexpr int kWidth = 4;
  const int rows = static_cast<int>(terms.rows());
  const int columns = static_cast<int>(terms.cols());
  Vector weighted;
  for (int i = 0; i < columns; ++i) {
    weighted = terms.col(i).array() * weights;
    int j = 0;
    for (; rows % 2 == 0 && j + kWidth <= i + 1; j += kWidth) {
      std::array<Pair, kWidth> sums{Pair::Zero(), Pair::Zero(), Pair::Zero(), Pair::Zero()};
      for (int row = 0; row < rows; row += 2) {
        const Pair shared = Pair::Map(&weighted[row]);
#pragma GCC unroll 4
        for (int k = 0; k < kWidth; ++k) sums[k] += shared * Pair::Map(&terms(row, j + k));
      }
#pragma GCC unroll 4
      for (int k = 0; k < kWidth; ++k) hessian(j + k, i) += sums[k].sum();
    }
    for (; j <= i; ++j) hessian(j, i) += (terms.col(j).array() * weighted).sum();
  }
}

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
  Coefficients values;
  Vector wrong;
  for (Eigen::Index first = 0; first < training_.x.rows(); first += Polynomial::kBlockRows) {
    const auto block = first / Polynomial::kBlockRows;
    if (block >= count(blocks_)) polynomial_.expand(training_.x, first, fresh);
    const Eigen::MatrixXd& terms = block < count(blocks_) ? blocks_[block] : fresh;
    const auto weight = training_.weights.segment(first, terms.rows());
    const auto sign = signs_.segment(first, terms.rows());

    values.noalias() = terms * coefficients;
    // The probability of the wrong label.
    wrong = probabilityFromLogOdds(-sign * values.array());
    slope.mistaken += (weight * wrong).sum();
    values = weight * sign * wrong;
    slope.gradient.noalias() -= terms.transpose() * values;
    if (withHessian) addCurvature(terms, weight * wrong * (1 - wrong), slope.hessian);
  }
  return slope;
}

}  // namespace skewlab
