// Logistic regression on polynomial terms, by Newton's method. A Hessian costs many gradients, so
// while progress is good it is only updated, by the formula of Broyden, Fletcher, Goldfarb and Shanno.
#include <algorithm>
#include <cmath>
#include <utility>

#include "log_loss.hpp"
#include "log_odds.hpp"
#include "products.hpp"

namespace skewlab {
namespace {

constexpr int kMaxSteps = 500;
constexpr int kMaxHalvings = 60;
/// Stop when a step promises less than this share of the first loss.
constexpr double kTolerance = 1e-14;
/// A rise of this share of it is not worth a pass over the rows to rule out.
constexpr double kHarmlessRise = 1e-3;
/// A fit to one in so many rows gives a large problem its start, and need not be exact.
constexpr int kThinning = 8;
constexpr double kRoughTolerance = 1e-4;

[[noreturn]] void failOverflow() {
  fail("overflow", "The features are too large for polynomial terms of this degree. Scale them down.");
}

/// Solves hessian x step = -gradient by Cholesky's method, from the Hessian's upper half.
/// A term that only repeats earlier ones is left where it is.
Coefficients newtonStep(Eigen::MatrixXd factor, const Coefficients& gradient) {
  constexpr double kLeastPivot = 1e-14;
  if (!std::isfinite(factor.sum())) failOverflow();
  const auto over = [](double value, double pivot) { return pivot > 0 ? value / pivot : 0; };
  Coefficients step = -gradient;
  for (int i = 0; i < step.size(); ++i) {
    auto column = factor.col(i);
    for (int j = 0; j < i; ++j)
      column[j] = over(column[j] - factor.col(j).head(j).dot(column.head(j)), factor(j, j));
    const double rest = column[i] - column.head(i).dot(column.head(i));
    column[i] = rest > kLeastPivot * column[i] ? std::sqrt(rest) : 0;
    step[i] = over(step[i] - column.head(i).dot(step.head(i)), column[i]);
  }
  for (auto i = step.size() - 1; i >= 0; --i) {
    step[i] = over(step[i], factor(i, i));
    step.head(i) -= step[i] * factor.col(i).head(i);
  }
  return step;
}

/// Adds v vᵀ / divisor to the upper half.
void addOuter(Eigen::MatrixXd& hessian, const Coefficients& v, double divisor) {
  for (int i = 0; i < v.size(); ++i) hessian.col(i).head(i + 1) += v[i] / divisor * v.head(i + 1);
}

struct Iterate {
  Coefficients coefficients;
  Slope slope;
  bool converged = false;
};

/// The loss is convex, so its slopes along a move bound how far it can have risen.
bool hasFallen(const LogLoss& loss, const Coefficients& from, const Coefficients& move, const Slope& atEnd) {
  const double mostRisen = atEnd.gradient.dot(move);
  if (mostRisen <= kHarmlessRise * loss.startingLoss()) return true;
  // One far row can make the loss drop steeply and then climb gently, to well above where it began.
  return loss.at(from + move / 2, false).gradient.dot(move) + mostRisen <= 0;
}

/// Goes along `step` no farther than just past the lowest loss. Returns the share of it that it went.
double advance(const LogLoss& loss, const Coefficients& step, bool withHessian, Iterate& iterate) {
  const double promised = -iterate.slope.gradient.dot(step);
  double share = 1;
  for (int halvings = 0; halvings < kMaxHalvings; ++halvings, share /= 2) {
    Coefficients next = iterate.coefficients + share * step;
    Slope slope = loss.at(next, withHessian);
    if (!(slope.gradient.dot(step) <= 0.3 * promised)) continue;
    if (!hasFallen(loss, iterate.coefficients, share * step, slope)) continue;
    if (!withHessian) {
      slope.hessian = std::move(iterate.slope.hessian);
      const Coefficients change = slope.gradient - iterate.slope.gradient;
      if (const double bend = share * change.dot(step); bend > 0) {
        addOuter(slope.hessian, change, bend);
        addOuter(slope.hessian, iterate.slope.gradient, -promised);
      }
    }
    iterate = {std::move(next), std::move(slope)};
    return share;
  }
  return 0;
}

void minimise(const LogLoss& loss, double tolerance, Iterate& iterate) {
  const double negligible = tolerance * loss.startingLoss();
  const auto gradientsAHessian = iterate.coefficients.size() / 8;
  double before = std::numeric_limits<double>::infinity();
  for (int steps = 0, age = 0; steps < kMaxSteps; ++steps, ++age) {
    const Coefficients step = newtonStep(iterate.slope.hessian, iterate.slope.gradient);
    const double promised = -iterate.slope.gradient.dot(step);
    if (promised <= negligible) {
      iterate.coefficients += step;
      iterate.converged = true;
      return;
    }
    const bool renew = age >= gradientsAHessian && (gradientsAHessian == 0 || promised > before / 20);
    if (advance(loss, step, renew, iterate) == 0) return;
    if (renew) age = -1;
    before = promised;
  }
}

/// Every few rows of each class that has rows to spare, weighted to stand for the rest.
Dataset thinned(const Training& training, int least) {
  Rows rows;
  std::vector<double> weights;
  for (const Label label : {kMajority, kMinority}) {
    const Rows own = rowsOf(training.y, label);
    const int stride = std::clamp(count(own) / least, 1, kThinning);
    for (int i = 0; i < count(own); ++i) {
      if (training.weights[own[i]] == 0) continue;
      if (i % stride == 0 || rows.empty() || training.y[rows.back()] != label) {
        rows.push_back(own[i]);
        weights.push_back(0);
      }
      weights.back() += training.weights[own[i]];
    }
  }
  Dataset sample{select(training.x, rows), {}, Vector::Map(weights.data(), count(weights))};
  for (const int row : rows) sample.y.push_back(training.y[row]);
  return sample;
}

/// What a full step from here would gain, twice over, if the loss were quadratic.
double promiseOf(const Slope& slope) {
  return -slope.gradient.dot(newtonStep(slope.hessian, slope.gradient));
}

Iterate solve(const Training& training, const Polynomial& polynomial, double l2, double tolerance) {
  const LogLoss loss(training, polynomial, l2);
  const int enough = 300 + 20 * polynomial.terms();
  Iterate iterate;
  if (l2 > 0 && training.x.rows() > 4 * enough) {
    const Dataset sample = thinned(training, enough / 2);
    iterate = solve({sample.x, sample.y, sample.weights}, polynomial, l2, kRoughTolerance);
    iterate.slope.gradient = loss.at(iterate.coefficients, false).gradient;
    iterate.converged = false;
    // If it promises more than there is to gain, the sample has missed rows that matter.
    if (promiseOf(iterate.slope) < loss.startingLoss()) minimise(loss, tolerance, iterate);
  }
  if (!iterate.converged) {
    iterate = {loss.start(), loss.at(loss.start(), true)};
    minimise(loss, tolerance, iterate);
  }
  // Without a penalty, what is left of the loss tells whether the classes came apart.
  iterate.slope.mistaken /= loss.startingLoss();
  return iterate;
}

Coefficients fitCoefficients(const Training& training, const Polynomial& polynomial, double l2,
                             Notes& notes) {
  const Iterate iterate = solve(training, polynomial, l2, kTolerance);
  if (l2 == 0 && iterate.slope.mistaken < 1e-9) {
    notes.emplace_back("separable",
                       "The classes can be separated and l2 is 0, so no fit is best. Training stopped "
                       "where the loss vanished.");
  } else if (!iterate.converged) {
    notes.emplace_back(
        "not-converged",
        "Logistic regression stopped short of the best fit. Scale the features, lower the degree "
        "or raise l2.");
  }
  return iterate.coefficients;
}

class Logistic final : public Model {
 public:
  Logistic(const Training& training, int degree, double l2, Notes& notes)
      : polynomial_(training.x, training.levels, degree),
        coefficients_(fitCoefficients(training, polynomial_, l2, notes)) {}

  Vector score(const Matrix& x, Notes& /*notes*/) const override {
    return probabilityFromLogOdds(logOddsOf(x));
  }

  Explanation explain(const Matrix& row) const override {
    return {.kind = "odds", .values = {{"logOdds", logOddsOf(row)[0]}, {"terms", polynomial_.terms()}}};
  }

 private:
  Vector logOddsOf(const Matrix& x) const {
    Vector logOdds(x.rows());
    Eigen::MatrixXd terms;
    for (Eigen::Index first = 0; first < x.rows(); first += Polynomial::kBlockRows) {
      polynomial_.expand(x, first, terms);
      logOdds.segment(first, terms.rows()) = combination(terms, coefficients_);
    }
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
