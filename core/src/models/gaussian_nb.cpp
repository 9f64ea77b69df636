// Gaussian naive Bayes: within a class, each feature is normal and independent of the others.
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

class GaussianNb final : public Model {
 public:
  GaussianNb(const Training& training, Notes& notes)
      : fits_(momentsOf(training.x, training.y, training.weights)) {
    const bool evenlyWeighted = (training.weights == training.weights[0]).all();
    const Vector spread = pooledVariance(
        evenlyWeighted ? fits_ : momentsOf(training.x, training.y, Vector::Ones(training.x.rows())));
    for (ClassFit& fit : fits_)
      fit.variance = (fit.variance + kSmoothing * spread.maxCoeff()).max(kLeastVariance);
    if (const auto constant = (spread == 0).count(); constant > 0) {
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
};

}  // namespace

std::unique_ptr<Model> gaussianNb(const Training& training, const Settings& /*settings*/, Random /*random*/,
                                  Notes& notes) {
  return std::make_unique<GaussianNb>(training, notes);
}

}  // namespace skewlab
