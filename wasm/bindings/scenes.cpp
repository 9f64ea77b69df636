// The calls that work on a scene.
#include "scenes.hpp"

#include <algorithm>
#include <skewlab/experiment/plot.hpp>

#include "expose.hpp"
#include "records.hpp"

namespace skewlab::js {

Experiment& experiment() {
  static Experiment instance;
  return instance;
}

val Converter<Confusion>::from(const Confusion& value) {
  return object({{"tp", value.tp}, {"fp", value.fp}, {"fn", value.fn}, {"tn", value.tn}});
}

val Converter<RoundedConfusion>::from(const RoundedConfusion& value) {
  return extend(toJs(value.cells), {{"decimals", value.decimals}});
}

template <>
struct Converter<Target> {
  static val from(const Target& target) {
    return object({{"measure", target.requirement.measure},
                   {"required", target.requirement.least},
                   {"reached", target.reached},
                   {"met", target.met}});
  }
};

val Converter<Curve>::from(const Curve& value) {
  return object({{"thresholds", value.thresholds},
                 {"fpr", value.fpr},
                 {"tpr", value.tpr},
                 {"precision", value.precision}});
}

val Converter<Outcome>::from(const Outcome& value) {
  const Confusion& cells = value.confusion;
  return object({
      {"threshold", value.threshold},
      {"thresholds", value.thresholds},
      {"confusion", cells},
      {"point",
       object(
           {{"fpr", cells.falsePositiveRate()}, {"tpr", cells.recall()}, {"precision", cells.precision()}})},
      {"measures", value.measures},
      {"curve", value.curve},
      {"target", value.target},
      {"notes", value.notes},
  });
}

template <>
struct Converter<FittedPipeline> {
  static val from(const FittedPipeline& fitted) {
    return object({{"rows", fitted.rows},
                   {"minorityRows", fitted.minorityRows},
                   {"milliseconds", fitted.milliseconds}});
  }
};

namespace {

val points(const val& arguments) {
  const Scene scene = sceneFrom(arguments["scene"]);
  const Points points = pointsOf(experiment(), scene);
  const auto plane = experiment().plane(scene);
  const auto pair = [](std::array<double, 2> values) { return typedArray(values.data(), values.size()); };
  const History& history = *points.history;
  return object({
      {"xy", points.xy},
      {"units", pair(plane->units())},
      {"explained", plane->components ? pair(plane->components->explained) : val::null()},
      {"y", history.rows.y},
      {"features", plane->features},
      {"categories", plane->encoder.levels().size() - std::ranges::count(plane->encoder.levels(), 0)},
      {"numbers",
       plane->encoder.levels().empty() ? plane->features : std::ranges::count(plane->encoder.levels(), 0)},
      {"inputRows", history.inputRows()},
      {"children", history.children},
      {"marks", points.marks},
      {"steps", points.steps},
      {"source", points.source},
      {"kept", object({{"majority", points.kept[kMajority]}, {"minority", points.kept[kMinority]}})},
      {"intruders", points.intruders},
      {"intruderShare", points.intruderShare},
      {"notes", history.notes},
  });
}

val results(const val& arguments) {
  const Results results = resultsOf(experiment(), sceneFrom(arguments["scene"]));
  const Confusion& cells = results.treatment.confusion;
  return object({
      {"treatment", results.treatment},
      {"baseline", results.baseline},
      {"tunedBaseline", results.tunedBaseline},
      {"best", results.best},
      {"rounded", results.rounded},
      {"histogram", object({{"from", results.histogram.from},
                            {"to", results.histogram.to},
                            {"minority", results.histogram.minority},
                            {"majority", results.histogram.majority}})},
      {"fits", object({{"treatment", *results.treatmentFit}, {"baseline", *results.baselineFit}})},
      {"prevalence", cells.prevalence()},
      {"cases", cells.total()},
      {"testRows", results.testRows},
      {"folds", results.folds},
      {"split", results.split},
      {"notes", results.notes},
  });
}

val testPoints(const val& arguments) {
  const TestPoints points = testPointsOf(experiment(), sceneFrom(arguments["scene"]));
  return object({{"xy", points.xy}, {"y", points.y}, {"scores", points.scores}, {"flagged", points.flagged}});
}

val surface(const val& arguments) {
  return toJs(
      surfaceOf(experiment(), sceneFrom(arguments["scene"]), chooseGrid(optionsFrom(arguments["grid"]))));
}

val bestSurface(const val& arguments) {
  return toJs(bestSurfaceOf(sceneFrom(arguments["scene"]), chooseGrid(optionsFrom(arguments["grid"]))));
}

val onStage(const val& arguments) {
  experiment().onStage([listener = arguments["listener"]](const char* stage, int done, int total) {
    listener(val(stage), done, total);
  });
  return val::undefined();
}

}  // namespace

EMSCRIPTEN_BINDINGS(scenes) {
  expose<points>("points");
  expose<results>("results");
  expose<testPoints>("testPoints");
  expose<surface>("surface");
  expose<bestSurface>("bestSurface");
  expose<onStage>("onStage");
}

}  // namespace skewlab::js
