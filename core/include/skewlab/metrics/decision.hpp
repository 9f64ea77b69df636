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

/// The threshold that best meets the decision's rule on `validation`; best F1 if the rule is manual.
/// Of equally good ones, the highest. Infinity means that it is best to flag nothing.
double tunedThreshold(const Ranking& validation, const Settings& decision, Notes& notes);

}  // namespace skewlab
