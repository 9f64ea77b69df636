#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <skewlab/data/checks.hpp>
#include <skewlab/experiment/plot.hpp>
#include <skewlab/experiment/results.hpp>

namespace skewlab {
namespace {

constexpr int kTestPointsShown = 2'000;

void placeCentres(const Matrix& xy, std::vector<Step>& steps) {
  for (Step& step : steps) {
    for (Stage& stage : step.stages) {
      for (Group& group : stage.groups) {
        const Matrix spots = select(xy, group.rows);
        group.centre = {spots.col(0).mean(), spots.col(1).mean()};
      }
    }
  }
}

/// A child's category is voted on, and does not lie between those of its parents.
void placeVotedLevels(const Plane& plane, const History& history, Matrix& xy) {
  for (int axis = 0; axis < 2 && !plane.components; ++axis) {
    const int feature = plane.axes[axis];
    const Category* category = plane.encoder.category(feature);
    for (int row = history.inputRows(); category != nullptr && row < xy.rows(); ++row) {
      xy(row, axis) = category->placeOf(category->valueOf(static_cast<int>(history.rows.x(row, feature))));
    }
  }
}

void findIntruders(const Population& population, Points& points) {
  const History& history = *points.history;
  const Ancestry places = ancestry(history);
  Rows synthetic;
  for (int i = 0; i < count(history.kept); ++i) {
    if (places.neighbor[i] >= 0) synthetic.push_back(history.kept[i]);
  }
  const Vector ratio = population.densityRatio(select(points.xy, synthetic));
  for (int i = 0; i < count(synthetic); ++i) {
    if (population.posterior(ratio[i], 0.5) < 0.5) points.intruders.push_back(synthetic[i]);
  }
  points.intruderShare = 1.0 * count(points.intruders) / count(synthetic);
}

/// The first rows of each class, which are a plain sample of it, in the proportion that they would really
/// come in.
Rows atTruePrevalence(const Labels& y, double prevalence) {
  const int minority = std::max(1, static_cast<int>(std::round(prevalence * kTestPointsShown)));
  std::array wanted{kTestPointsShown - minority, minority};
  Rows rows;
  for (int row = 0; row < count(y); ++row) {
    if (wanted[y[row]]-- > 0) rows.push_back(row);
  }
  return rows;
}

}  // namespace

Points pointsOf(Experiment& experiment, const Scene& scene) {
  Points points{.history = experiment.history(scene),
                .source = experiment.training(scene)->source,
                .intruderShare = std::numeric_limits<double>::quiet_NaN()};
  const auto plane = experiment.plane(scene);
  points.xy = withChildren(plane->spotsOf(experiment.training(scene)->data.x), points.history->children);
  points.steps = points.history->steps;
  placeVotedLevels(*plane, *points.history, points.xy);
  placeCentres(points.xy, points.steps);
  points.marks = marksOf(*points.history, points.history->rows.rows());
  for (const int row : points.history->kept) ++points.kept[points.history->rows.y[row]];
  if (scene.shape) findIntruders(populationOf(*scene.shape), points);
  return points;
}

TestPoints testPointsOf(Experiment& experiment, const Scene& scene) {
  const Outcome outcome = outcomeOf(experiment, scene);
  const auto [data, scores, folds, training] = testRowsOf(experiment, scene);
  Labels flagged(data.y.size());
  for (int fold = 0; fold < count(folds); ++fold) {
    for (const int row : folds[fold])
      flagged[row] = static_cast<Label>(scores[row] >= outcome.thresholds[fold]);
  }
  Rows shown = scene.shape ? atTruePrevalence(data.y, outcome.confusion.prevalence()) : sequence(data.rows());
  std::erase_if(shown, [&](int row) { return std::isnan(scores[row]); });
  TestPoints points{.xy = select(experiment.plane(scene)->spotsOf(data.x), shown), .scores = scores(shown)};
  for (const int row : shown) {
    points.y.push_back(data.y[row]);
    points.flagged.push_back(flagged[row]);
  }
  return points;
}

Grid chooseGrid(const Options& options) {
  constexpr Range kPlane{-kMaxMagnitude, kMaxMagnitude};
  constexpr Range kCells{1, 400};
  const Grid initial;
  static const Parameters parameters{
      number("left", initial.window.left, kPlane, {}),     number("right", initial.window.right, kPlane, {}),
      number("bottom", initial.window.bottom, kPlane, {}), number("top", initial.window.top, kPlane, {}),
      integer("columns", initial.columns, kCells, {}),     integer("rows", initial.rows, kCells, {}),
  };
  const Settings grid("grid", parameters, options);
  return {{grid.number("left"), grid.number("right"), grid.number("bottom"), grid.number("top")},
          grid.integer("columns"),
          grid.integer("rows")};
}

Matrix cellCentres(const Grid& grid) {
  const auto& [left, right, bottom, top] = grid.window;
  Matrix x(1L * grid.columns * grid.rows, 2);
  for (int row = 0, cell = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column, ++cell) {
      x(cell, 0) = left + (right - left) * (column + 0.5) / grid.columns;
      x(cell, 1) = top - (top - bottom) * (row + 0.5) / grid.rows;
    }
  }
  return x;
}

Vector surfaceOf(Experiment& experiment, const Scene& scene, const Grid& grid) {
  requireModel(scene);
  Notes ignored;
  return experiment.fitted(scene)->model->score(experiment.plane(scene)->inputsAt(cellCentres(grid)),
                                                ignored);
}

Vector bestSurfaceOf(const Scene& scene, const Grid& grid) {
  const Shape& shape = requireShape(scene);
  const Population population = populationOf(shape);
  const double prevalence = shape.settings.number("prevalence");
  return population.densityRatio(cellCentres(grid)).unaryExpr([&](double ratio) {
    return population.posterior(ratio, prevalence);
  });
}

}  // namespace skewlab
