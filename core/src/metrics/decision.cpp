#include <skewlab/data/checks.hpp>
#include <skewlab/metrics/decision.hpp>

namespace skewlab {
namespace {

/// Weighting rounds, and must not turn an exact tie or an exactly met requirement into a miss.
constexpr double kSlack = 1e-12;

/// The first cut with the greatest merit. Cut 0 is the answer if no merit is a number.
template <typename Merit>
int bestCut(const Ranking& ranking, Merit merit) {
  int best = 0;
  double greatest = -2;
  for (int cut = 0; cut < ranking.cuts(); ++cut) {
    if (const double value = merit(ranking.at(cut)); value > greatest + kSlack) {
      greatest = value;
      best = cut;
    }
  }
  return best;
}

int cutForPrecision(const Ranking& ranking, double required, Notes& notes) {
  const auto meets = [&](const Confusion& cells) { return cells.precision() >= required - kSlack; };
  const int cut =
      bestCut(ranking, [&](const Confusion& cells) { return meets(cells) ? cells.recall() : -1; });
  if (meets(ranking.at(cut))) return cut;
  const int closest = bestCut(ranking, [](const Confusion& cells) { return cells.precision(); });
  notes.push_back({"unreachable-precision",
                   "No threshold reaches precision {required} on the validation data. The closest, "
                   "{reached}, was used.",
                   {{"required", required}, {"reached", ranking.at(closest).precision()}}});
  return closest;
}

int tunedCut(const Ranking& ranking, const Settings& decision, Notes& notes) {
  const std::string& rule = decision["rule"].word();
  const Stakes stakes = stakesOf(decision);
  if (rule == "precision") return cutForPrecision(ranking, decision.number("minPrecision"), notes);
  if (rule == "recall") {
    const double required = decision.number("minRecall") - kSlack;
    return bestCut(
        ranking, [&](const Confusion& cells) { return cells.recall() >= required ? cells.precision() : -1; });
  }
  if (rule == "cost") {
    const double ofFlaggingNothing = stakes.cost(ranking.at(0));
    return bestCut(ranking, [&](const Confusion& cells) { return -stakes.cost(cells) / ofFlaggingNothing; });
  }
  if (rule == "youden") {
    return bestCut(ranking,
                   [](const Confusion& cells) { return cells.recall() - cells.falsePositiveRate(); });
  }
  const double beta = rule == "f-beta" ? stakes.beta : 1;
  return bestCut(ranking, [&](const Confusion& cells) { return cells.fBeta(beta); });
}

Parameter deployment() {
  Parameter parameter = number("deployment", 0, {1e-6, 0.999}, {0.0001, 0.5});
  parameter.initial = "same";
  parameter.choices = {"same"};
  return parameter;
}

}  // namespace

const Parameters& decisionParameters() {
  static const Parameters parameters{
      choice("rule", {"manual", "f1", "f-beta", "cost", "youden", "precision", "recall"}),
      // A model's scores lie in [0, 1], but scores that were made elsewhere can lie anywhere.
      onlyWhen("rule", {"manual"}, number("threshold", 0.5, {-kMaxMagnitude, kMaxMagnitude}, {0, 1, 0.01})),
      onlyWhen("rule", {"precision"}, number("minPrecision", 0.8, {0.001, 1}, {0.01, 1, 0.01})),
      onlyWhen("rule", {"recall"}, number("minRecall", 0.8, {0.001, 1}, {0.01, 1, 0.01})),
      number("beta", Stakes{}.beta, {0.01, 100}, {0.1, 10}),
      number("missCost", Stakes{}.missCost, {0.001, 1e9}, {1, 1000}),
      number("falseAlarmCost", Stakes{}.falseAlarmCost, {0.001, 1e9}, {1, 1000}),
      deployment(),
  };
  return parameters;
}

Settings chooseDecision(const Options& options) {
  return {"decision", decisionParameters(), options};
}

bool isTuned(const Settings& decision) {
  return decision["rule"].word() != "manual";
}

Stakes stakesOf(const Settings& decision) {
  return {decision.number("beta"), decision.number("missCost"), decision.number("falseAlarmCost")};
}

bool Requirement::isMetBy(double value) const {
  return value >= least - kSlack;
}

std::optional<Requirement> requirementOf(const Settings& decision) {
  if (decision["rule"] == "precision") return Requirement{"precision", decision.number("minPrecision")};
  if (decision["rule"] == "recall") return Requirement{"recall", decision.number("minRecall")};
  return {};
}

std::optional<double> deployedShare(const Settings& decision) {
  const Value& deployment = decision["deployment"];
  return deployment.isNumber() ? std::optional(deployment.number()) : std::nullopt;
}

Ranking atDeployment(const Ranking& ranking, const Settings& decision) {
  const auto share = deployedShare(decision);
  return share ? ranking.weightedTo(*share, ranking.at(0).total()) : ranking;
}

double tunedThreshold(const Ranking& validation, const Settings& decision, Notes& notes) {
  return validation.threshold(tunedCut(validation, decision, notes));
}

}  // namespace skewlab
