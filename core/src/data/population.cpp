#include <algorithm>
#include <cmath>
#include <skewlab/data/population.hpp>
#include <skewlab/data/portable_math.hpp>
#include <utility>

namespace skewlab {
namespace {

Eigen::Vector2d place(const Mixture& mixture, double pick, double u, double v) {
  int chosen = 0;
  double reached = 0;
  for (int i = 0; i + 1 < count(mixture); ++i) {
    reached += mixture[i].weight;
    chosen += static_cast<int>(reached <= pick);
  }
  const Gaussian& gaussian = mixture[chosen];
  const Eigen::Vector2d normal(-gaussian.axis.y(), gaussian.axis.x());
  return gaussian.mean + (u * gaussian.along) * gaussian.axis + (v * gaussian.across) * normal;
}

/// The log of a Gaussian's weighted density, less a constant.
void logDensity(const Gaussian& gaussian, const Vector& x, const Vector& y, Vector& result) {
  const Eigen::Vector2d a = gaussian.axis / gaussian.along * std::sqrt(0.5);
  const Eigen::Vector2d b = gaussian.axis / gaussian.across * std::sqrt(0.5);
  const auto dx = x - gaussian.mean.x();
  const auto dy = y - gaussian.mean.y();
  result = std::log(gaussian.weight / (gaussian.along * gaussian.across)) -
           ((dx * a.x() + dy * a.y()).square() + (dy * b.x() - dx * b.y()).square());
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

Draws::Draws(int majority, int minority, int features, const Random& random)
    : data{.x = Matrix(majority + minority, features), .y = Labels(majority + minority, kMajority)},
      labelLuck(data.rows()),
      pick(data.rows()) {
  for (std::int64_t i = 0; i < minority; ++i) data.y[i * data.rows() / minority] = kMinority;
  const std::array classStreams{random.fork(kMajority), random.fork(kMinority)};
  std::array<int, 2> made{};
  for (int row = 0; row < data.rows(); ++row) {
    Random own = classStreams[data.y[row]].fork(made[data.y[row]]++);
    labelLuck[row] = own.uniform();
    pick[row] = own.uniform();
    std::ranges::copy(own.normalPair(), &data.x(row, 0));
    for (int feature = 2; feature < features; ++feature) data.x(row, feature) = own.normalPair()[0];
  }
}

Dataset Population::sample(Draws draws) const {
  auto& [x, y, weights] = draws.data;
  for (int row = 0; row < count(y); ++row) {
    const int source = draws.labelLuck[row] < labelNoise_ ? 1 - y[row] : y[row];
    x.row(row).head<2>() = place(mixtures_[source], draws.pick[row], x(row, 0), x(row, 1));
  }
  return std::move(draws.data);
}

Vector Population::densityRatio(const Matrix& x) const {
  constexpr Eigen::Index kBlock = 128;
  // Keeps every term, and so the ratio, positive and finite.
  constexpr double kLeastExponent = -600;
  Vector ratio(x.rows());
  std::array logs{std::vector<Vector>(mixtures_[kMajority].size()),
                  std::vector<Vector>(mixtures_[kMinority].size())};
  for (Eigen::Index first = 0; first < x.rows(); first += kBlock) {
    const Eigen::Index size = std::min(kBlock, x.rows() - first);
    const Vector across = x.col(0).segment(first, size);
    const Vector up = x.col(1).segment(first, size);
    Vector largest = Vector::Constant(size, -HUGE_VAL);
    for (const Label label : {kMajority, kMinority}) {
      for (int i = 0; i < count(logs[label]); ++i) {
        logDensity(mixtures_[label][i], across, up, logs[label][i]);
        largest = largest.max(logs[label][i]);
      }
    }
    std::array<Vector, 2> densities{Vector::Zero(size), Vector::Zero(size)};
    for (const Label label : {kMajority, kMinority}) {
      for (Vector& term : logs[label]) {
        term = (term - largest).max(kLeastExponent);
        portable::exponentiate(term);
        densities[label] += term;
      }
    }
    ratio.segment(first, size) = densities[kMinority] / densities[kMajority];
  }
  return ratio;
}

double Population::posterior(double densityRatio, double prevalence) const {
  const double minority = prevalence * ((1 - labelNoise_) * densityRatio + labelNoise_);
  const double majority = (1 - prevalence) * ((1 - labelNoise_) + labelNoise_ * densityRatio);
  return minority / (minority + majority);
}

}  // namespace skewlab
