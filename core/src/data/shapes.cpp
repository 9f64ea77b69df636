// Every shape is a pair of Gaussian mixtures, majority first, in roughly [-3, 3] x [-3, 3].
#include <algorithm>
#include <cmath>
#include <skewlab/data/checks.hpp>
#include <skewlab/data/portable_math.hpp>
#include <skewlab/data/shapes.hpp>
#include <utility>

namespace skewlab {
namespace {

using Point = Eigen::Vector2d;
using portable::direction;

Gaussian blob(double x, double y, double spread, double weight = 1) {
  return {.mean = {x, y}, .along = spread, .across = spread, .weight = weight};
}

/// A band along `curve(t)`, t from 0 to 1. Each Gaussian is long enough to blend into the next.
template <typename Curve>
Mixture band(int pieces, double spread, Curve curve) {
  Mixture mixture;
  for (int i = 0; i < pieces; ++i) {
    const Point chord = curve((i + 1.0) / pieces) - curve((i + 0.0) / pieces);
    const double length = chord.norm();
    mixture.push_back({.mean = curve((i + 0.5) / pieces),
                       .along = std::sqrt(spread * spread + 0.2 * length * length),
                       .across = spread,
                       .axis = chord / length,
                       .weight = length});
  }
  return mixture;
}

ClassMixtures blobs(double overlap) {
  const double apart = 1 - overlap;
  return {{{blob(-1.6 * apart, -1.2 * apart, 0.8)}, {blob(1.6 * apart, 1.2 * apart, 0.8)}}};
}

ClassMixtures moons(double overlap) {
  const double spread = 0.1 + 1.3 * overlap;
  const auto upper = [](double t) -> Point { return 2 * direction(t / 2) - Point(1, 0.5); };
  return {band(8, spread, upper), band(8, spread, [&](double t) -> Point { return -upper(t); })};
}

ClassMixtures ring(double overlap) {
  return {Mixture{blob(0, 0, 0.6 + 0.8 * overlap)},
          band(14, 0.1 + 0.7 * overlap, [](double t) -> Point { return 2.4 * direction(t); })};
}

ClassMixtures subclusters(double overlap) {
  const double wide = 0.35 + 0.7 * overlap;
  const double tight = 0.1 + 0.25 * overlap;
  return {{{blob(-2.5, 0.2, wide), blob(-0.6, 0.3, wide), blob(-0.2, 2.1, wide), blob(-0.9, -1.9, wide),
            blob(0.8, -0.8, wide), blob(2.4, -1, wide)},
           {blob(2, 1.7, wide, 7), blob(-2, 1.9, tight), blob(-2.5, -1.6, tight), blob(1, -2.5, tight)}}};
}

ClassMixtures checkerboard(double overlap) {
  ClassMixtures mixtures;
  for (int row = 0; row < 4; ++row) {
    for (int column = 0; column < 4; ++column) {
      mixtures[(row + column) % 2].push_back(
          blob(1.5 * column - 2.25, 1.5 * row - 2.25, 0.2 + 0.6 * overlap));
    }
  }
  return mixtures;
}

ClassMixtures spiral(double overlap) {
  const double spread = 0.08 + 0.7 * overlap;
  const auto arm = [](double t) -> Point { return (0.5 + 2.6 * t) * direction(1.1 * t); };
  return {band(14, spread, arm), band(14, spread, [&](double t) -> Point { return -arm(t); })};
}

ClassMixtures correlated(double overlap) {
  // The classes differ across the long axis, where neither feature alone shows it.
  const double apart = 0.55 * (1 - overlap);
  const auto streak = [](double offset) {
    return Gaussian{.mean = {offset, -offset}, .along = 1.5, .across = 0.3, .axis = direction(0.125)};
  };
  return {{{streak(-apart)}, {streak(apart)}}};
}

}  // namespace

const std::vector<Entry<ShapeFunction>>& shapes() {
  static const Parameters common{
      number("prevalence", 0.05, {0.001, 0.5}, {0.001, 0.5}),
      integer("points", 1000, {4, 1'000'000}, {20, 200'000}),
      number("overlap", 0.3, {0, 1}, {0, 1, 0.01}),
      advanced(number("labelNoise", 0, {0, 0.5}, {0, 0.3, 0.01})),
      advanced(integer("noiseFeatures", 0, {0, 200}, {0, 30, 1})),
  };
  static const std::vector<Entry<ShapeFunction>> entries{
      {"blobs", blobs, common},
      {"moons", moons, common},
      {"ring", ring, common},
      {"subclusters", subclusters, common},
      {"checkerboard", checkerboard, common},
      {"spiral", spiral, common},
      {"correlated", correlated, common},
  };
  return entries;
}

Shape chooseShape(Options options) {
  return choose(shapes(), "shape", "blobs", std::move(options));
}

Population populationOf(const Shape& shape) {
  const Settings& settings = shape.settings;
  return {shape.entry->function(settings.number("overlap")), settings.number("labelNoise"),
          settings.integer("noiseFeatures")};
}

Dataset generate(const Shape& shape, const Random& random) {
  const Population population = populationOf(shape);
  const int points = shape.settings.integer("points");
  checkSize("The data", points, population.features());
  const int minority =
      std::max(2, static_cast<int>(std::round(points * shape.settings.number("prevalence"))));
  return population.sample({points - minority, minority, population.features(), random});
}

}  // namespace skewlab
