#include <algorithm>
#include <cmath>
#include <skewlab/data/population.hpp>
#include <skewlab/data/portable_math.hpp>
#include <utility>

namespace skewlab {
namespace {

Eigen::Vector2d draw(const Mixture& mixture, Random& random) {
  const double pick = random.uniform();
  int chosen = 0;
  double reached = 0;
  for (int i = 0; i + 1 < count(mixture); ++i) {
    reached += mixture[i].weight;
    chosen += static_cast<int>(reached <= pick);
  }
  const Gaussian& gaussian = mixture[chosen];
  const auto [u, v] = random.normalPair();
  const Eigen::Vector2d normal(-gaussian.axis.y(), gaussian.axis.x());
  return gaussian.mean + (u * gaussian.along) * gaussian.axis + (v * gaussian.across) * normal;
}

/// One column for each Gaussian: the log of its weighted density, less a constant.
Eigen::ArrayXXd logDensities(const Mixture& mixture, const Vector& x, const Vector& y) {
  Eigen::ArrayXXd columns(x.size(), count(mixture));
  for (int i = 0; i < count(mixture); ++i) {
    const Gaussian& gaussian = mixture[i];
    const Eigen::Vector2d a = gaussian.axis / gaussian.along;
    const Eigen::Vector2d b = gaussian.axis / gaussian.across;
    const auto dx = x - gaussian.mean.x();
    const auto dy = y - gaussian.mean.y();
    columns.col(i) = std::log(gaussian.weight / (gaussian.along * gaussian.across)) -
                     0.5 * ((dx * a.x() + dy * a.y()).square() + (dy * b.x() - dx * b.y()).square());
  }
  return columns;
}

}  // namespace

Population::Population(ClassMixtures mixtures, double labelNoise, int noiseFeatures)
    : mixtures_(std::move(mixtures)), labelNoise_(labelNoise), noiseFeatures_(noiseFeatures) {
  for (Mixture& mixture : mixtures_) {
    double total = 0;
    for (const Gaussian& gaussian : mixture) total += gaussian.weight;
    for (Gaussian& gaussian : mixture) gaussian.weight /= total;
  }
}

Dataset Population::sample(int majority, int minority, const Random& random) const {
  const int rows = majority + minority;
  Dataset data{.x = Matrix(rows, features()), .y = Labels(rows, kMajority)};
  for (std::int64_t i = 0; i < minority; ++i) data.y[i * rows / minority] = kMinority;

  const std::array classStreams{random.fork(kMajority), random.fork(kMinority)};
  std::array<int, 2> made{};
  for (int row = 0; row < rows; ++row) {
    const Label label = data.y[row];
    Random own = classStreams[label].fork(made[label]++);
    const bool mislabelled = own.uniform() < labelNoise_;
    data.x.row(row).head<2>() = draw(mixtures_[mislabelled ? 1 - label : label], own);
    for (int feature = 2; feature < features(); ++feature) data.x(row, feature) = own.normalPair()[0];
  }
  return data;
}

Vector Population::densityRatio(const Matrix& x) const {
  constexpr Eigen::Index kBlock = 256;
  // Keeps every term, and so the ratio, positive and finite.
  constexpr double kLeastExponent = -600;
  Vector ratio(x.rows());
  for (Eigen::Index first = 0; first < x.rows(); first += kBlock) {
    const Eigen::Index size = std::min(kBlock, x.rows() - first);
    const Vector across = x.col(0).segment(first, size);
    const Vector up = x.col(1).segment(first, size);
    const std::array logs{logDensities(mixtures_[kMajority], across, up),
                          logDensities(mixtures_[kMinority], across, up)};
    const Vector largest = logs[kMajority].rowwise().maxCoeff().max(logs[kMinority].rowwise().maxCoeff());
    const auto density = [&](Label label) {
      Vector sum = Vector::Zero(size);
      Vector term;
      for (const auto& column : logs[label].colwise()) {
        term = (column - largest).max(kLeastExponent);
        portable::exponentiate(term);
        sum += term;
      }
      return sum;
    };
    ratio.segment(first, size) = density(kMinority) / density(kMajority);
  }
  return ratio;
}

double Population::posterior(double densityRatio, double prevalence) const {
  const double minority = prevalence * ((1 - labelNoise_) * densityRatio + labelNoise_);
  const double majority = (1 - prevalence) * ((1 - labelNoise_) + labelNoise_ * densityRatio);
  return minority / (minority + majority);
}

}  // namespace skewlab
