#pragma once

#include <skewlab/data/components.hpp>
#include <skewlab/experiment/scene.hpp>

namespace skewlab {

/// The flat slice of feature space that a plot shows. Features off it are at their mean (0 if generated),
/// and categories at their commonest level.
struct Plane {
  int features = 2;
  /// The features across and up, unless there are `components`, which are those of the numbers.
  std::array<int, 2> axes{0, 1};
  std::optional<Components> components;
  /// From original units to those of Experiment::history and Experiment::fitted.
  Encoder encoder;

  /// Where rows in their original units lie on the plot.
  Matrix spotsOf(const Matrix& x) const;
  /// For spots on the plot, the rows to give to the model of Experiment::fitted.
  Matrix inputsAt(const Matrix& xy) const;
  /// How far along each axis of the plot a distance of 1, as samplers and models measure it, reaches.
  std::array<double, 2> units() const;
};

Plane planeOf(const Scene& scene, int features);

}  // namespace skewlab
