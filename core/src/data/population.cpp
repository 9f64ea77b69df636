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

/// The log of a Gaussian's weighted density, less a constant, as `peak` less two squares.
struct LogDensity {
  explicit LogDensity(const Gaussian& gaussian)
      : mean(gaussian.mean),
        along(gaussian.axis / gaussian.along * std::sqrt(0.5)),
        across(gaussian.axis / gaussian.across * std::sqrt(0.5)),
        peak(std::log(gaussian.weight / (gaussian.along * gaussian.across))) {}

  double at(double x, double y) const {
    const double u = (x - mean.x()) * along.x() + (y - mean.y()) * along.y();
    const double v = (y - mean.y()) * across.x() - (x - mean.x()) * across.y();
    return peak - (u * u + v * v);
  }

  Eigen::Vector2d mean;
  Eigen::Vector2d along;
  Eigen::Vector2d across;
  double peak;
};

/// Points are taken this many at a time, so that their terms stay in the cache.
constexpr int kBlock = 64;
using Block = std::array<double, kBlock>;

/// Fills `terms` with a block for each Gaussian: its density at each point, over the largest there.
void relativeDensities(const std::vector<LogDensity>& gaussians, const Block& across, const Block& up,
                       Vector& terms) {
  // Keeps every term, and so any ratio of their sums, positive and finite.
  constexpr double kLeastExponent = -600;
  Block largest;
  largest.fill(-HUGE_VAL);
  double* term = terms.data();
  for (const LogDensity gaussian : gaussians) {
    for (int i = 0; i < kBlock; ++i, ++term) {
      *term = gaussian.at(across[i], up[i]);
      largest[i] = std::max(largest[i], *term);
    }
  }
  for (term = terms.data(); term != terms.data() + terms.size(); term += kBlock) {
    for (int i = 0; i < kBlock; ++i) term[i] = std::max(term[i] - largest[i], kLeastExponent);
  }
  portable::exponentiate(terms);
}

Block sumOf(const Vector& terms, int firstBlock, int endBlock) {
  Block sum{};
  for (int block = firstBlock; block < endBlock; ++block) {
    for (int i = 0; i < kBlock; ++i) sum[i] += terms[block * kBlock + i];
  }
  return sum;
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
  auto& [x, y, weights, levels] = draws.data;
  for (int row = 0; row < count(y); ++row) {
    const int source = draws.labelLuck[row] < labelNoise_ ? 1 - y[row] : y[row];
    x.row(row).head<2>() = place(mixtures_[source], draws.pick[row], x(row, 0), x(row, 1));
  }
  return std::move(draws.data);
}

Vector Population::densityRatio(const Matrix& x) const {
  std::vector<LogDensity> gaussians;
  for (const Mixture& mixture : mixtures_) {
    for (const Gaussian& gaussian : mixture) gaussians.emplace_back(gaussian);
  }
  const int ofMajority = count(mixtures_[kMajority]);
  Vector terms(kBlock * count(gaussians));
  Vector ratio(x.rows());
  for (int first = 0; first < x.rows(); first += kBlock) {
    const int size = std::min<int>(kBlock, x.rows() - first);
    Block across{};
    Block up{};
    for (int i = 0; i < size; ++i) {
      across[i] = x(first + i, 0);
      up[i] = x(first + i, 1);
    }
    relativeDensities(gaussians, across, up, terms);
    const Block majority = sumOf(terms, 0, ofMajority);
    const Block minority = sumOf(terms, ofMajority, count(gaussians));
    for (int i = 0; i < size; ++i) ratio[first + i] = minority[i] / majority[i];
  }
  return ratio;
}

double Population::noisyRatio(double densityRatio) const {
  return ((1 - labelNoise_) * densityRatio + labelNoise_) / ((1 - labelNoise_) + labelNoise_ * densityRatio);
}

double Population::posterior(double densityRatio, double prevalence) const {
  const double minority = prevalence * noisyRatio(densityRatio);
  return minority / (minority + (1 - prevalence));
}

}  // namespace skewlab
