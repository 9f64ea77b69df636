// What a plot shows, in the units of the scene's Plane.
#pragma once

#include <skewlab/experiment/experiment.hpp>

namespace skewlab {

struct Window {
  double left = -4;
  double right = 4;
  double bottom = -4;
  double top = 4;
};

/// The training rows and what the samplers did with them.
struct Points {
  Shared<History> history;
  /// For each of the history's rows.
  Matrix xy;
  std::vector<Mark> marks;
  /// The history's, with each group's centre as a spot on the plot.
  std::vector<Step> steps;
  /// For each input row: see EditedData.
  Rows source;
  /// How many rows of each class the samplers leave.
  std::array<int, 2> kept{};
  /// The kept synthetic rows that lie where, at equal priors, the majority is the likelier class,
  /// and their share of all kept synthetic rows. The share is NaN without a shape or such rows.
  Rows intruders;
  double intruderShare = 0;
};

Points pointsOf(Experiment& experiment, const Scene& scene);

/// Unseen rows, as many of each class as the prevalence gives, and how the treatment decided them.
struct TestPoints {
  Matrix xy;
  Labels y;
  Vector scores;
  Labels flagged;
};

TestPoints testPointsOf(Experiment& experiment, const Scene& scene);

/// The centres of equal cells over a window, row after row from the top left.
struct Grid {
  Window window;
  int columns = 64;
  int rows = 64;
};

/// From options such as {left: -3, right: 3, bottom: -3, top: 3, columns: 100, rows: 100}.
Grid chooseGrid(const Options& options);

/// One row for each cell: where it is on the plot.
Matrix cellCentres(const Grid& grid);

/// The scene's model on a grid. Throws for a table of scores.
Vector surfaceOf(Experiment& experiment, const Scene& scene, const Grid& grid);
/// The true probability of the minority on a grid. Throws without a shape.
Vector bestSurfaceOf(const Scene& scene, const Grid& grid);

}  // namespace skewlab
