#pragma once

#include <skewlab/experiment/results.hpp>

namespace skewlab {

inline constexpr int kMaxPins = 4;

/// Two pipelines that the two areas put in opposite orders.
struct Disagreement {
  int rocPrefers = 0;
  int precisionPrefers = 0;
};

struct Comparison {
  /// A pipeline that fails has an error in place of its outcome, and leaves the others standing.
  std::vector<std::optional<Outcome>> outcomes;
  std::vector<std::optional<Note>> errors;
  /// The clearest one, if any is at least 0.005 in both areas.
  std::optional<Disagreement> disagreement;
};

/// Of scenes that share their data.
Comparison compare(Experiment& experiment, std::span<const Scene> scenes);

}  // namespace skewlab
