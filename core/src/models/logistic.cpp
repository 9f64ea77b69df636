// Logistic regression on polynomial terms, by Newton's method. It minimises
// sum of weight x log loss + l2 / 2 x |coefficients|^2, with the intercept left free.
#include <Eigen/Cholesky>
#include <cmath>
#include <skewlab/models/models.hpp>
#include <utility>

#include "log_odds.hpp"
#include "polynomial.hpp"

namespace skewlab {
namespace {

using Coefficients = Eigen::VectorXd;

constexpr int kMaxSteps = 200;
/// Stop when a step promises less than this share of the first loss.
constexpr double kTolerance = 1e-12;
/// Added to the Hessian's diagonal, as a share of it, for terms that repeat each other.
constexpr double kDamping = 1e-14;

[[noreturn]] void failOverflow() {
  fail("overflow", "The features are too large for polynomial terms of this degree. Scale them down.");
}

/// The loss and its derivatives at one point. Only the Hessian's lower half is filled in.
struct Slope {
  double loss = 0;
  Coefficients gradient;
  Eigen::MatrixXd hessian;
};

class Objective {
 public:
  Objective(const Training& training, const Polynomial& polynomial, double l2)
      : training_(training),
        polynomial_(polynomial),
        signs_(
            2 * Eigen::Map<const Eigen::ArrayX<Label>>(training.y.data(), count(training.y)).cast<double>() -
            1),
        penalty_(Coefficients::Constant(polynomial.terms(), l2)) {
    penalty_[0] = 0;
  }

  /// The best model that ignores the features.
  Coefficients start() const {
    Coefficients coefficients = Coefficients::Zero(polynomial_.terms());
    coefficients[0] = std::log((training_.weights * (1 + signs_)).sum()) -
                      std::log((training_.weights * (1 - signs_)).sum());
    return coefficients;
  }

  Slope at(const Coefficients& coefficients) const {
    Slope slope{.gradient = penalty_.cwiseProduct(coefficients), .hessian = penalty_.asDiagonal()};
    slope.loss = 0.5 * coefficients.dot(slope.gradient);
    Coefficients weighted;
    polynomial_.forEachBlock(training_.x, [&](Eigen::Index first, const Eigen::MatrixXd& terms) {
      const auto weight = training_.weights.segment(first, terms.rows());
      const auto sign = signs_.segment(first, terms.rows());
      // A margin is positive on the right side. Only exp(-|margin|) is safe from overflow.
      const Vector margin = sign * (terms * coefficients).array();
      const Vector small = (-margin.abs()).exp();
      const Vector likelier = 1 / (1 + small);
      slope.loss += (weight * ((-margin).max(0) - likelier.log())).sum();
      const Coefficients residual = -weight * sign * likelier * (margin > 0).select(small, 1);
      const Coefficients curvature = weight * small * likelier.square();
      for (Eigen::Index i = 0; i < terms.cols(); ++i) {
        slope.gradient[i] += terms.col(i).dot(residual);
        weighted = terms.col(i).cwiseProduct(curvature);
        slope.hessian.col(i).tail(terms.cols() - i).noalias() +=
            terms.rightCols(terms.cols() - i).transpose() * weighted;
      }
    });
    return slope;
  }

 private:
  const Training& training_;
  const Polynomial& polynomial_;
  Vector signs_;
  Coefficients penalty_;
};

Coefficients newtonStep(Slope& slope) {
  if (!slope.hessian.allFinite()) failOverflow();
  slope.hessian.diagonal() *= 1 + kDamping;
  return -slope.hessian.ldlt().solve(slope.gradient);
}

Coefficients minimise(const Objective& objective, bool penalised, Notes& notes) {
  Coefficients coefficients = objective.start();
  Slope slope = objective.at(coefficients);
  const double negligible = kTolerance * slope.loss;
  for (int steps = 0; steps < kMaxSteps; ++steps) {
    Coefficients step = newtonStep(slope);
    double promised = -slope.gradient.dot(step);
    if (std::abs(promised) <= negligible) {
      if (!penalised && slope.loss < 1e3 * negligible) {
        notes.push_back({"separable",
                         "The classes can be separated and l2 is 0, so no fit is best. Training stopped "
                         "where the loss vanished."});
      }
      return coefficients + step;
    }
    // Halve the step until it delivers some of what it promised.
    Slope next = objective.at(coefficients + step);
    while (promised > negligible && !(next.loss <= slope.loss - 1e-4 * promised)) {
      step /= 2;
      promised /= 2;
      next = objective.at(coefficients + step);
    }
    if (!(next.loss < slope.loss)) break;
    coefficients += step;
    slope = std::move(next);
  }
  notes.push_back({"not-converged",
                   "Logistic regression stopped short of the best fit. Scale the features, lower the degree "
                   "or raise l2."});
  return coefficients;
}

class Logistic final : public Model {
 public:
  Logistic(const Training& training, int degree, double l2, Notes& notes)
      : polynomial_(training.x, degree),
        coefficients_(minimise(Objective(training, polynomial_, l2), l2 > 0, notes)) {}

  Vector score(const Matrix& x, Notes& /*notes*/) const override { return probabilityFromLogOdds(logOddsOf(x)); }

  Explanation explain(const Matrix& row) const override {
    return {.kind = "odds", .values = {{"logOdds", logOddsOf(row)[0]}, {"terms", polynomial_.terms()}}};
  }

 private:
  Vector logOddsOf(const Matrix& x) const {
    Vector logOdds(x.rows());
    polynomial_.forEachBlock(x, [&](Eigen::Index first, const Eigen::MatrixXd& terms) {
      logOdds.segment(first, terms.rows()).matrix().noalias() = terms * coefficients_;
    });
    if (logOdds.hasNaN()) failOverflow();
    return logOdds;
  }

  Polynomial polynomial_;
  Coefficients coefficients_;
};

}  // namespace

std::unique_ptr<Model> logistic(const Training& training, const Settings& settings, Random /*random*/,
                                Notes& notes) {
  return std::make_unique<Logistic>(training, settings.integer("degree"), settings.number("l2"), notes);
}

}  // namespace skewlab
