// A look into the scene's model, in the units of its Plane.
#pragma once

#include <skewlab/experiment/plot.hpp>

namespace skewlab {

struct SpotExplanation {
  double score = 0;
  /// Cuts are in the original units, and rows are numbered as in the scene's history.
  Explanation explanation;
  /// The part of the plot that a tree's leaf covers. An open side is infinite.
  std::optional<Window> leaf;
};

SpotExplanation explainSpot(Experiment& experiment, const Scene& scene, double across, double up);

/// A class's fitted normal density along one axis of the plot.
struct Bell {
  Label label = kMajority;
  int axis = 0;
  double mean = 0;
  double deviation = 0;
  std::vector<double> places;
  std::vector<double> densities;
};

struct ModelDrawing {
  std::vector<Bell> bells;
  /// Where a tree, or an ensemble's last one, cuts the plot. Each is a window of no width or no height.
  std::vector<Window> cuts;
  std::vector<Round> rounds;
  /// As in LearnedParameters, for each row of the scene's history. A removed row has 0.
  Vector weights;
};

/// Bells and cuts need features as the axes, and are empty with principal components.
ModelDrawing drawingOf(Experiment& experiment, const Scene& scene);

}  // namespace skewlab
