#include <cmath>
#include <limits>
#include <numbers>
#include <skewlab/data/checks.hpp>
#include <skewlab/experiment/inspection.hpp>

namespace skewlab {
namespace {

constexpr double kOpen = std::numeric_limits<double>::infinity();
constexpr Window kEverywhere{-kOpen, kOpen, -kOpen, kOpen};

double restored(const Plane& plane, int feature, double value) {
  const Scaler& scaler = plane.encoder.scaler();
  return scaler.empty() ? value : scaler.means[feature] + value * scaler.deviations[feature];
}

/// The part of a window on one side of a cut. A feature that is off the plot cuts nothing.
Window sideOf(Window window, const Plane& plane, int feature, double cut, bool above) {
  if (feature == plane.axes[0]) {
    (above ? window.left : window.right) = cut;
  } else if (feature == plane.axes[1]) {
    (above ? window.bottom : window.top) = cut;
  }
  return window;
}

void collectCuts(const std::vector<Question>& tree, int node, const Window& window, const Plane& plane,
                 std::vector<Window>& cuts) {
  const auto [feature, standardCut, lower, score] = tree[node];
  if (lower < 0) return;
  if (feature != plane.axes[0] && feature != plane.axes[1]) {
    // The plot is the slice on which such a feature is 0.
    collectCuts(tree, lower + static_cast<int>(standardCut < 0), window, plane, cuts);
    return;
  }
  const double cut = restored(plane, feature, standardCut);
  const Window below = sideOf(window, plane, feature, cut, false);
  cuts.push_back(sideOf(below, plane, feature, cut, true));
  collectCuts(tree, lower, below, plane, cuts);
  collectCuts(tree, lower + 1, sideOf(window, plane, feature, cut, true), plane, cuts);
}

/// A line about a "was missing" category speaks of the column that has the gaps.
void nameColumn(const Plane& plane, Fields& line) {
  const int feature = static_cast<int>(line.front().value.number());
  if (feature < plane.features) return;
  line.front().value = plane.encoder.sourceOf(feature);
  line.emplace_back("ofGaps", true);
}

Fields levelQuestion(const Plane& plane, int feature, int code, bool matches) {
  const Category* category = plane.encoder.category(feature);
  // Without a category it is "was missing", whose code 0 stands for no gap.
  return {{"feature", plane.encoder.sourceOf(feature)},
          {"level",
           category != nullptr ? category->shownValueOf(code) : std::numeric_limits<double>::quiet_NaN()},
          {"is", category != nullptr || code == 1 ? matches : !matches}};
}

Bell bellOf(const LearnedParameters& learned, const Plane& plane, Label label, int axis) {
  constexpr int kSteps = 28;
  const int feature = plane.axes[axis];
  Bell bell{label, axis, restored(plane, feature, learned.means(label, feature)),
            learned.deviations(label, feature) * plane.units()[axis]};
  for (int step = -kSteps; step <= kSteps; ++step) {
    const double z = step / 8.0;
    bell.places.push_back(bell.mean + z * bell.deviation);
    bell.densities.push_back(std::exp(-z * z / 2) / (bell.deviation * std::sqrt(2 * std::numbers::pi)));
  }
  return bell;
}

}  // namespace

SpotExplanation explainSpot(Experiment& experiment, const Scene& scene, double across, double up) {
  requireModel(scene);
  const Matrix spot{{across, up}};
  checkFeatures("spot", spot);
  const auto plane = experiment.plane(scene);
  const auto fitted = experiment.fitted(scene);
  const Matrix row = plane->inputsAt(spot);
  Notes ignored;
  SpotExplanation result{fitted->model->score(row, ignored)[0], fitted->model->explain(row)};
  for (int& neighbor : result.explanation.rows) neighbor = experiment.history(scene)->kept[neighbor];
  if (result.explanation.kind == "bayes") {
    for (Fields& line : result.explanation.lines) nameColumn(*plane, line);
  }
  if (result.explanation.kind != "path") return result;

  Window leaf = kEverywhere;
  for (Fields& line : result.explanation.lines) {
    const int feature = static_cast<int>(find(line, "feature")->number());
    const bool above = find(line, "above")->flag();
    if (const Value* level = find(line, "level")) {
      line = levelQuestion(*plane, feature, static_cast<int>(level->number()), above);
      continue;
    }
    const double cut = restored(*plane, feature, find(line, "value")->number());
    line = {{"feature", feature}, {"value", cut}, {"above", above}};
    leaf = sideOf(leaf, *plane, feature, cut, above);
  }
  if (!plane->components) result.leaf = leaf;
  return result;
}

ModelDrawing drawingOf(Experiment& experiment, const Scene& scene) {
  requireModel(scene);
  const auto plane = experiment.plane(scene);
  const LearnedParameters learned = experiment.fitted(scene)->model->learned();
  ModelDrawing drawing{.rounds = learned.rounds};
  if (learned.weights.size() > 0) {
    const auto history = experiment.history(scene);
    drawing.weights = Vector::Zero(history->rows.rows());
    for (int i = 0; i < count(history->kept); ++i) drawing.weights[history->kept[i]] = learned.weights[i];
  }
  if (plane->components) return drawing;
  if (!learned.tree.empty()) collectCuts(learned.tree, 0, kEverywhere, *plane, drawing.cuts);
  for (int label = 0; label < learned.means.rows(); ++label) {
    for (const int axis : {0, 1}) {
      if (plane->encoder.category(plane->axes[axis]) != nullptr) continue;
      drawing.bells.push_back(bellOf(learned, *plane, label, axis));
    }
  }
  return drawing;
}

}  // namespace skewlab
