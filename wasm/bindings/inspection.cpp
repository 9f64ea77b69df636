// The calls that look into a model.
#include <skewlab/experiment/inspection.hpp>
#include <skewlab/models/worksheet.hpp>

#include "expose.hpp"
#include "scenes.hpp"

namespace skewlab::js {

template <>
struct Converter<Window> {
  static val from(const Window& window) {
    return object(
        {{"left", window.left}, {"right", window.right}, {"bottom", window.bottom}, {"top", window.top}});
  }
};

template <>
struct Converter<Bell> {
  static val from(const Bell& bell) {
    return object({{"label", bell.label},
                   {"axis", bell.axis},
                   {"mean", bell.mean},
                   {"deviation", bell.deviation},
                   {"places", bell.places},
                   {"densities", bell.densities}});
  }
};

namespace {

val explain(const val& arguments) {
  const auto [score, why, leaf] = explainSpot(experiment(), sceneFrom(arguments["scene"]),
                                              arguments["across"].as<double>(), arguments["up"].as<double>());
  return object({{"score", score},
                 {"kind", why.kind},
                 {"values", why.values},
                 {"lines", why.lines},
                 {"rows", why.rows},
                 {"leaf", leaf}});
}

val portrait(const val& arguments) {
  const ModelDrawing drawing = drawingOf(experiment(), sceneFrom(arguments["scene"]));
  return object({{"bells", drawing.bells},
                 {"cuts", drawing.cuts},
                 {"weights", drawing.weights},
                 {"rounds", columnsOf(drawing.rounds, {{"vote", &Round::vote},
                                                       {"error", &Round::error},
                                                       {"trainingError", &Round::trainingError},
                                                       {"bound", &Round::bound},
                                                       {"minorityShare", &Round::minorityShare}})}});
}

val naiveBayes(const val& arguments) {
  const Matrix x = matrixFrom("table", arguments["table"]);
  const auto [bayes, working, notes] =
      worksheetOf(x, labelsFrom("table.y", arguments["y"]), vectorFrom("query", arguments["query"]),
                  optionsFrom(arguments["options"]));
  Rows firstRows;
  for (int feature = 0; feature <= x.cols(); ++feature) firstRows.push_back(bayes.firstRowOf(feature));
  return object({{"totals", bayes.totals()},
                 {"priors", bayes.priors()},
                 {"firstRows", firstRows},
                 {"counts", bayes.counts()},
                 {"probabilities", bayes.probabilities()},
                 {"factors", working.factors},
                 {"products", working.products},
                 {"posterior", working.posterior},
                 {"notes", notes}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(inspection) {
  expose<explain>("explain");
  expose<portrait>("portrait");
  expose<naiveBayes>("naiveBayes");
}

}  // namespace skewlab::js
