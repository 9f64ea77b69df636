#pragma once

#include <skewlab/data/note.hpp>
#include <skewlab/data/parameters.hpp>
#include <skewlab/metrics/ranking.hpp>

namespace skewlab {

/// How scores become decisions, and how those are judged.
const Parameters& decisionParameters();
/// From options such as {rule: "manual", threshold: 0.3}.
Settings chooseDecision(const Options& options);

bool isTuned(const Settings& decision);
Stakes stakesOf(const Settings& decision);

/// A measure that a rule must bring to a given value.
struct Requirement {
  const char* measure;
  double least;

  bool isMetBy(double value) const;
};

std::optional<Requirement> requirementOf(const Settings& decision);
/// The prevalence at which the decision is made, if it is not that of the data.
std::optional<double> deployedShare(const Settings& decision);
/// Weights a ranking to the decision's deployment prevalence, if it has one.
Ranking atDeployment(const Ranking& ranking, const Settings& decision);

/// The threshold that best meets the decision's rule on `validation`; best F1 if the rule is manual.
/// Of equally good ones, the highest. Infinity means that it is best to flag nothing.
double tunedThreshold(const Ranking& validation, const Settings& decision, Notes& notes);

}  // namespace skewlab
