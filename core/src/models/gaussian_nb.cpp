// Gaussian naive Bayes: within a class, each feature is normal and independent of the others.
// A category has a table of counts in the place of its bell.
#include <array>
#include <cmath>
#include <numbers>
#include <skewlab/models/models.hpp>

#include "bayes_explanation.hpp"
#include "log_odds.hpp"

namespace skewlab {
namespace {

/// As in scikit-learn, this share of the largest feature variance is added to every variance.
constexpr double kSmoothing = 1e-9;
/// Keeps constant data finite.
constexpr double kLeastVariance = 1e-100;

struct ClassFit {
  double weight = 0;
  Vector mean;
  Vector variance;
};

/// Weighted moments of each class. They are taken about the first row, so that a constant
/// feature's variance is exactly 0.
template <typename Weights>
std::array<ClassFit, 2> momentsOf(const Matrix& x, const Labels& y, const Weights& weights) {
  const Vector zero = Vector::Zero(x.cols());
  std::array<ClassFit, 2> fits{{{0, zero, zero}, {0, zero, zero}}};
  const auto values = [&](int row) { return x.row(row).transpose().array(); };
  for (int row = 0; row < count(y); ++row) {
    fits[y[row]].weight += weights[row];
    fits[y[row]].mean += weights[row] * (values(row) - values(0));
  }
  for (ClassFit& fit : fits) fit.mean = values(0) + fit.mean / fit.weight;
  for (int row = 0; row < count(y); ++row) {
    fits[y[row]].variance += weights[row] * (values(row) - fits[y[row]].mean).square();
  }
  for (ClassFit& fit : fits) fit.variance /= fit.weight;
  return fits;
}

/// Of each feature, over both classes.
Vector pooledVariance(const std::array<ClassFit, 2>& fits) {
  const auto& [a, b] = fits;
  const double share = b.weight / (a.weight + b.weight);
  return (1 - share) * a.variance + share * b.variance + share * (1 - share) * (a.mean - b.mean).square();
}

/// A category's chance of each level in each class, with Laplace's rule.
class LevelTable {
 public:
  LevelTable(const Training& training, int column)
      : column_(column), chances_(Matrix::Ones(training.levels[column], 2)) {
    for (int row = 0; row < count(training.y); ++row) {
      chances_(static_cast<int>(training.x(row, column)), training.y[row]) += training.weights[row];
    }
    for (auto ofClass : chances_.colwise()) ofClass /= ofClass.sum();
  }

  int column() const { return column_; }
  /// A level that training never saw is no evidence either way.
  double chance(double level, Label label) const {
    return level < 0 ? 1 : chances_(static_cast<int>(level), label);
  }

 private:
  int column_;
  Matrix chances_;
};

class GaussianNb final : public Model {
 public:
  GaussianNb(const Training& training, Notes& notes)
      : fits_(momentsOf(training.x, training.y, training.weights)) {
    const bool evenlyWeighted = (training.weights == training.weights[0]).all();
    Vector spread = pooledVariance(
        evenlyWeighted ? fits_ : momentsOf(training.x, training.y, Vector::Ones(training.x.rows())));
    const auto constant = (spread == 0).count();
    for (int column = 0; column < count(training.levels); ++column) {
      if (training.levels[column] == 0) continue;
      tables_.emplace_back(training, column);
      // One bell for both classes cancels out of the odds.
      spread[column] = 0;
      for (ClassFit& fit : fits_) {
        fit.mean[column] = 0;
        fit.variance[column] = 1;
      }
    }
    for (ClassFit& fit : fits_)
      fit.variance = (fit.variance + kSmoothing * spread.maxCoeff()).max(kLeastVariance);
    if (constant > 0) {
      notes.push_back({"constant-features",
                       "{count} of the features never vary, and so tell the model nothing.",
                       {{"count", constant}}});
    }
  }

  Vector score(const Matrix& x, Notes& /*notes*/) const override {
    const auto& [no, yes] = fits_;
    double atZero = std::log(yes.weight) - std::log(no.weight);
    for (int i = 0; i < x.cols(); ++i) atZero += (std::log(no.variance[i]) - std::log(yes.variance[i])) / 2;
    const Vector noScale = 0.5 / no.variance;
    const Vector yesScale = 0.5 / yes.variance;
    Vector logOdds(x.rows());
    for (Eigen::Index row = 0; row < x.rows(); ++row) {
      const auto values = x.row(row).transpose().array();
      logOdds[row] =
          atZero + ((values - no.mean).square() * noScale - (values - yes.mean).square() * yesScale).sum();
      for (const LevelTable& table : tables_) {
        const double level = values[table.column()];
        logOdds[row] += std::log(table.chance(level, kMinority) / table.chance(level, kMajority));
      }
    }
    return probabilityFromLogOdds(std::move(logOdds));
  }

  Explanation explain(const Matrix& row) const override {
    Matrix densities(row.cols(), 2);
    Vector priors(2);
    for (const Label label : {kMajority, kMinority}) {
      const auto& [weight, mean, variance] = fits_[label];
      priors[label] = weight / (fits_[kMajority].weight + fits_[kMinority].weight);
      for (int feature = 0; feature < row.cols(); ++feature) {
        const double gap = row(0, feature) - mean[feature];
        densities(feature, label) = std::exp(-gap * gap / (2 * variance[feature])) /
                                    std::sqrt(2 * std::numbers::pi * variance[feature]);
      }
      for (const LevelTable& table : tables_) {
        densities(table.column(), label) = table.chance(row(0, table.column()), label);
      }
    }
    return bayesExplanation(priors, densities);
  }

  LearnedParameters learned() const override {
    const Matrix blank(2, fits_.front().mean.size());
    LearnedParameters learned{.means = blank, .deviations = blank};
    for (const Label label : {kMajority, kMinority}) {
      learned.means.row(label) = fits_[label].mean;
      learned.deviations.row(label) = fits_[label].variance.sqrt();
    }
    return learned;
  }

 private:
  std::array<ClassFit, 2> fits_;
  std::vector<LevelTable> tables_;
};

}  // namespace

std::unique_ptr<Model> gaussianNb(const Training& training, const Settings& /*settings*/, Random /*random*/,
                                  Notes& notes) {
  return std::make_unique<GaussianNb>(training, notes);
}

}  // namespace skewlab
