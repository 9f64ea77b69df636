// The calls that take a closer look at one scene's scores, or at a table of counts.
#include <skewlab/experiment/bands.hpp>
#include <skewlab/experiment/insights.hpp>
#include <skewlab/experiment/leakage.hpp>
#include <skewlab/metrics/diagnostic.hpp>

#include "expose.hpp"
#include "scenes.hpp"

namespace skewlab::js {

template <>
struct Converter<Landmark> {
  static val from(const Landmark& mark) {
    return object({{"id", mark.id}, {"threshold", mark.threshold}, {"measures", mark.measures}});
  }
};

template <>
struct Converter<SplitOutcome> {
  static val from(const SplitOutcome& fold) {
    return object(
        {{"threshold", fold.threshold}, {"confusion", fold.confusion}, {"measures", fold.measures}});
  }
};

template <>
struct Converter<Contour> {
  static val from(const Contour& line) {
    return object({{"f1", line.f1}, {"recall", line.recall}, {"precision", line.precision}});
  }
};

template <>
struct Converter<Reliability> {
  static val from(const Reliability& bins) {
    return object({{"predicted", bins.predicted},
                   {"observed", bins.observed},
                   {"share", bins.share},
                   {"brier", bins.brier},
                   {"meanScore", bins.meanScore}});
  }
};

template <>
struct Converter<CurveHeights> {
  static val from(const CurveHeights& edge) {
    return object({{"tpr", edge.tpr},
                   {"precision", edge.precision},
                   {"rocAuc", edge.rocAuc},
                   {"averagePrecision", edge.averagePrecision}});
  }
};

template <>
struct Converter<BandFinding> {
  static val from(const BandFinding& band) {
    return object({{"likelihoodRatio", band.likelihoodRatio},
                   {"probability", band.probability},
                   {"confusion", band.confusion},
                   {"measures", measuresOf(band.confusion, {})}});
  }
};

namespace {

val outcome(const val& arguments) {
  return toJs(outcomeOf(experiment(), sceneFrom(arguments["scene"])));
}

val folds(const val& arguments) {
  const auto outcomes = foldOutcomesOf(experiment(), sceneFrom(arguments["scene"]));
  return object({{"folds", outcomes}, {"mean", meanOf(outcomes)}});
}

val curves(const val& arguments) {
  const ExactCurves exact = exactCurvesOf(experiment(), sceneFrom(arguments["scene"]));
  return object({{"treatment", exact.treatment}, {"baseline", exact.baseline}, {"best", exact.best}});
}

val tradeoff(const val& arguments) {
  const Scene scene = sceneFrom(arguments["scene"]);
  const Tradeoff lines = tradeoffOf(experiment(), scene);
  return object({{"from", lines.span.from},
                 {"to", lines.span.to},
                 {"thresholds", lines.thresholds},
                 {"precision", lines.precision},
                 {"recall", lines.recall},
                 {"f1", lines.f1},
                 {"average", lines.average},
                 {"cost", lines.cost},
                 {"landmarks", landmarksOf(experiment(), scene)}});
}

val guides(const val& arguments) {
  const Guides lines = guidesOf(experiment(), sceneFrom(arguments["scene"]));
  val workings = val::object();
  for (const auto& [id, cells] : lines.workings) workings.set(id, toJs(cells));
  return object({{"tangentSlope", lines.tangentSlope},
                 {"equalCostSlope", lines.equalCostSlope},
                 {"equalF1", lines.equalF1},
                 {"crowd", lines.crowd},
                 {"grade", lines.grade},
                 {"workings", workings}});
}

val calibration(const val& arguments) {
  const Calibration result = calibrationOf(experiment(), sceneFrom(arguments["scene"]));
  return object({{"treatment", result.treatment},
                 {"corrected", result.corrected},
                 {"baseline", result.baseline},
                 {"prevalence", result.prevalence},
                 {"trainingPrior", result.prior.share},
                 {"scoresAreVotes", result.prior.ofVotes},
                 {"shifted", result.shifted},
                 {"correctionHelps", result.correctionHelps}});
}

val band(const val& arguments) {
  const CurveBand result = bandOf(experiment(), sceneFrom(arguments["scene"]));
  return object({{"fpr", result.fpr},
                 {"recall", result.recall},
                 {"low", result.low},
                 {"high", result.high},
                 {"samples", result.samples},
                 {"notes", result.notes}});
}

val leakage(const val& arguments) {
  const Leakage result = leakageOf(experiment(), sceneFrom(arguments["scene"]));
  return object({{"honest", result.honest},
                 {"leaky", result.leaky},
                 {"flattered", result.flattered},
                 {"test", result.test},
                 {"train", result.train},
                 {"leaked", result.leaked},
                 {"parents", result.parents},
                 {"leakedShare", result.leakedShare},
                 {"giveaways", result.giveaways}});
}

val diagnostic(const val& arguments) {
  std::vector<BandCounts> bands;
  for (const val& each : itemsOf(arguments["bands"])) {
    bands.push_back({each["positive"].as<double>(), each["negative"].as<double>()});
  }
  const auto [ranking, findings] = diagnose(bands, chooseDecision(optionsFrom(arguments["decision"])));
  return object({{"bands", findings},
                 {"curve", curveOf(ranking)},
                 {"rocAuc", rocAuc(ranking)},
                 {"averagePrecision", averagePrecision(ranking)},
                 {"grade", gradeOf(rocAuc(ranking))},
                 {"prevalence", ranking.at(0).prevalence()}});
}

val measureCall(const val& arguments) {
  const Ranking ranking(labelsFrom("y", arguments["y"]), vectorFrom("scores", arguments["scores"]),
                        vectorFrom("weights", arguments["weights"]));
  const Settings decision = chooseDecision(optionsFrom(arguments["decision"]));
  Notes notes;
  const Ranking deployed = atDeployment(ranking, decision);
  const double threshold =
      isTuned(decision) ? tunedThreshold(deployed, decision, notes) : decision.number("threshold");
  return object({{"threshold", threshold},
                 {"confusion", deployed.flagging(threshold)},
                 {"measures", measuresAt(deployed, threshold, stakesOf(decision))},
                 {"reliability", hasProbabilities(ranking) ? toJs(reliabilityOf(deployed)) : val::null()},
                 {"notes", notes}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(judging) {
  expose<outcome>("outcome");
  expose<folds>("folds");
  expose<curves>("curves");
  expose<tradeoff>("tradeoff");
  expose<guides>("guides");
  expose<calibration>("calibration");
  expose<band>("band");
  expose<leakage>("leakage");
  expose<diagnostic>("diagnose");
  expose<measureCall>("measure");
}

}  // namespace skewlab::js
