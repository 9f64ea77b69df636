// The calls that work on the caller's own arrays.
#include <skewlab/metrics/curves.hpp>

#include "expose.hpp"
#include "records.hpp"

namespace skewlab::js {
namespace {

val generateCall(const val& arguments) {
  Options options = optionsFrom(arguments["options"]);
  const Streams streams(takeSeed(options));
  return toJs(generate(chooseShape(options), streams.training()));
}

val resampleCall(const val& arguments) {
  Options seed = optionsFrom(arguments["seed"]);
  const Streams streams(takeSeed(seed));
  const std::vector<Sampler> chain = samplersFrom(arguments["chain"]);
  History history = resample(datasetFrom("data", arguments["data"]), chain, streams.sampler());
  const Ancestry places = ancestry(history);
  val result = object({{"origin", places.origin},
                       {"neighbor", places.neighbor},
                       {"gap", places.gap},
                       {"marks", marksOf(history, history.inputRows())},
                       {"steps", history.steps},
                       {"notes", history.notes}});
  if (chain.size() > 1)
    result.set("history", object({{"children", history.children}, {"kept", history.kept}}));
  result.set("data", toJs(keptRows(std::move(history))));
  return result;
}

val scoreCall(const val& arguments) {
  Options options = optionsFrom(arguments["options"]);
  const Streams streams(takeSeed(options));
  const Learner learner = chooseLearner(options);
  Notes notes;
  const Vector scores = fitAndScore(datasetFrom("train", arguments["train"]),
                                    matrixFrom("test", arguments["test"]), learner, streams.model(), notes);
  return object({{"scores", scores}, {"notes", notes}});
}

val evaluateCall(const val& arguments) {
  const Ranking ranking(labelsFrom("y", arguments["y"]), vectorFrom("scores", arguments["scores"]),
                        vectorFrom("weights", arguments["weights"]));
  const Curve curve = curveOf(ranking);
  // Precision is undefined while nothing is flagged, so that curve starts one point later.
  const auto rest = [](const std::vector<double>& values) {
    return typedArray(values.data() + 1, values.size() - 1);
  };
  return object({
      {"roc", object({{"fpr", curve.fpr}, {"tpr", curve.tpr}, {"thresholds", curve.thresholds}})},
      {"pr", object({{"precision", rest(curve.precision)},
                     {"recall", rest(curve.tpr)},
                     {"thresholds", rest(curve.thresholds)}})},
      {"rocAuc", rocAuc(ranking)},
      {"averagePrecision", averagePrecision(ranking)},
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(methods) {
  expose<generateCall>("generate");
  expose<resampleCall>("resample");
  expose<scoreCall>("score");
  expose<evaluateCall>("evaluate");
}

}  // namespace skewlab::js
