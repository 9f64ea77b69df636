#pragma once

#include <skewlab/experiment/results.hpp>

namespace skewlab {

/// The pipelines that lead all others by each area.
struct Disagreement {
  int rocPrefers = 0;
  int precisionPrefers = 0;
};

struct Comparison {
  /// A pipeline that fails has an error in place of its outcome, and leaves the others standing.
  std::vector<std::optional<Outcome>> outcomes;
  std::vector<std::optional<Note>> errors;
  /// Only if each leads the other by 0.005 or more.
  std::optional<Disagreement> disagreement;
};

/// Of scenes that share their data.
Comparison compare(Experiment& experiment, std::span<const Scene> scenes);

}  // namespace skewlab
