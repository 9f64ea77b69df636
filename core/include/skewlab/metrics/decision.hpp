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
/// The manual threshold, or 0.5 under a tuned rule.
double untunedThreshold(const Settings& decision);
/// The same stakes and deployment, under another rule at its defaults.
Settings withRule(const Settings& decision, const char* rule);
/// Weights a ranking to the decision's deployment prevalence, if it has one.
Ranking atDeployment(const Ranking& ranking, const Settings& decision);

/// The threshold that best meets the decision's rule on `validation`; best F1 if the rule is manual.
/// Of equally good ones, the highest. Infinity means that it is best to flag nothing.
double tunedThreshold(const Ranking& validation, const Settings& decision, Notes& notes);

}  // namespace skewlab
