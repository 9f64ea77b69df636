// The calls that set pipelines against each other.
#include <skewlab/experiment/comparison.hpp>
#include <skewlab/experiment/standings.hpp>
#include <skewlab/experiment/variants.hpp>
#include <skewlab/metrics/measures.hpp>

#include "expose.hpp"
#include "scenes.hpp"

namespace skewlab::js {

template <>
struct Converter<Disagreement> {
  static val from(const Disagreement& pair) {
    return object({{"rocPrefers", pair.rocPrefers}, {"precisionPrefers", pair.precisionPrefers}});
  }
};

/// An entry of a tournament: only the parts in which entries differ.
template <>
struct Converter<Scene> {
  static val from(const Scene& scene) {
    std::vector<Options> chain;
    chain.reserve(scene.samplers.size());
    for (const Sampler& sampler : scene.samplers) chain.push_back(optionsOf(sampler, "method"));
    return object({{"samplers", chain},
                   {"model", optionsOf(scene.learner, "model")},
                   {"decision", scene.decision.fields()}});
  }
};

template <>
struct Converter<Trial> {
  static val from(const Trial& trial) {
    return object({{"entry", trial.entry},
                   {"split", trial.split},
                   {"threshold", trial.threshold},
                   {"measures", trial.measures},
                   {"pooled", trial.pooled},
                   {"error", trial.error},
                   {"notes", trial.notes}});
  }
};

template <>
struct Converter<Interval> {
  static val from(const Interval& value) {
    return object({{"mean", value.mean}, {"low", value.low}, {"high", value.high}, {"splits", value.splits}});
  }
};

template <>
struct Converter<Standing> {
  static val from(const Standing& entry) {
    return object({{"score", entry.score},
                   {"difference", entry.difference},
                   {"verdict", entry.verdict},
                   {"threshold", entry.threshold},
                   {"undefinedSplits", entry.undefinedSplits},
                   {"shortfall", entry.shortfall}});
  }
};

template <>
struct Converter<Requirement> {
  static val from(const Requirement& asked) {
    return object({{"measure", asked.measure}, {"required", asked.least}});
  }
};

namespace {

val compareCall(const val& arguments) {
  std::vector<Scene> scenes;
  for (const val& scene : itemsOf(arguments["scenes"])) scenes.push_back(sceneFrom(scene));
  const auto [outcomes, errors, disagreement] = compare(experiment(), scenes);
  return object({{"outcomes", outcomes}, {"errors", errors}, {"disagreement", disagreement}});
}

Tournament tournamentFrom(const val& arguments) {
  std::vector<std::vector<Sampler>> chains;
  for (const val& chain : itemsOf(arguments["samplers"])) chains.push_back(samplersFrom(chain));
  std::vector<Learner> models;
  for (const val& model : itemsOf(arguments["models"])) models.push_back(chooseLearner(optionsFrom(model)));
  return planTournament(experiment(), sceneFrom(arguments["scene"]), chains, models,
                        optionsFrom(arguments["options"]));
}

val plan(const val& arguments) {
  const auto [design, entries, notes] = tournamentFrom(arguments);
  return object({{"rows", design.rows},
                 {"models", design.models},
                 {"repeats", design.repeats},
                 {"folds", design.folds},
                 {"minorityRows", design.minorityRows},
                 {"target", design.requirement},
                 {"jobs", design.jobs()},
                 {"entries", entries},
                 {"notes", notes}});
}

val job(const val& arguments) {
  return toJs(runJob(experiment(), tournamentFrom(arguments), arguments["job"].as<int>()));
}

val standings(const val& arguments) {
  const auto size = [&](const char* name) { return arguments[name].as<int>(); };
  std::vector<TrialValue> trials;
  for (const val& trial : itemsOf(arguments["trials"])) {
    trials.push_back({trial[0].as<int>(), trial[1].as<int>(), trial[2].as<double>(), trial[3].as<double>(),
                      trial[4].as<double>(), trial[5].as<bool>(), trial[6].as<double>()});
  }
  TournamentDesign design{size("rows"), size("models"), size("repeats"), size("folds")};
  if (arguments["minorityRows"].isNumber()) design.minorityRows = size("minorityRows");
  if (const val target = arguments["target"]; !target.isUndefined()) {
    design.requirement = {chooseMeasure(target["measure"].as<std::string>()).id,
                          target["required"].as<double>()};
  }
  const Standings result = standingsOf(design, trials, arguments["measure"].as<std::string>());
  return object({{"entries", result.entries},
                 {"ranked", result.ranked},
                 {"contenders", result.contenders},
                 {"winner", result.winner},
                 {"splitsDone", result.splitsDone},
                 {"complete", result.complete},
                 {"lowerIsBetter", result.lowerIsBetter}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(comparing) {
  expose<compareCall>("compare");
  expose<plan>("planTournament");
  expose<job>("tournamentJob");
  expose<standings>("standings");
}

}  // namespace skewlab::js
