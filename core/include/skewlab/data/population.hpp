#pragma once

#include <array>
#include <skewlab/data/dataset.hpp>
#include <skewlab/data/random.hpp>

namespace skewlab {

/// A Gaussian in the plane, with standard deviation `along` its axis and `across` it.
struct Gaussian {
  Eigen::Vector2d mean;
  double along = 1;
  double across = 1;
  Eigen::Vector2d axis{1, 0};
  /// Relative to the others of its mixture.
  double weight = 1;
};

using Mixture = std::vector<Gaussian>;
/// Indexed by label.
using ClassMixtures = std::array<Mixture, 2>;

/// The luck of a sample, before any shape is given to it. It is most of the work of drawing one.
struct Draws {
  /// The minority is spread evenly through the rows. A class's n-th row does not depend on the counts.
  Draws(int majority, int minority, int features, const Random& random);

  /// Every feature is standard normal.
  Dataset data;
  /// For each row, uniform numbers that decide whether it is mislabelled, and which Gaussian it is from.
  Vector labelLuck;
  Vector pick;
};

/// Two classes with known densities. The first two features follow the mixtures; the rest are noise.
class Population {
 public:
  Population(ClassMixtures mixtures, double labelNoise, int noiseFeatures);

  int features() const { return 2 + noiseFeatures_; }

  Dataset sample(Draws draws) const;

  /// Minority density over majority density, before label noise. No score ranks rows better.
  Vector densityRatio(const Matrix& x) const;
  /// The same ratio between the rows that carry each label.
  double noisyRatio(double densityRatio) const;
  /// The true probability of the minority label, at a point with this density ratio.
  double posterior(double densityRatio, double prevalence) const;

 private:
  ClassMixtures mixtures_;
  double labelNoise_;
  int noiseFeatures_;
};

}  // namespace skewlab
