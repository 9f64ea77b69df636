// The predictions of several splits as one ranking, weighted to the cases that they stand for.
#pragma once

#include <skewlab/experiment/evaluation.hpp>
#include <skewlab/metrics/ranking.hpp>

namespace skewlab {

/// Generated data is counted per this many cases.
inline constexpr double kCases = 10'000;

/// What held-out rows stand for. A part that is left out stays as the rows have it.
struct Weighting {
  std::optional<double> prevalence;
  std::optional<double> cases;

  Ranking applyTo(const Ranking& ranking) const;
};

/// The deployed share if the scene has one, else its data's own.
Weighting weightingOf(const Scene& scene);

/// One after another. Its notes say how many of the parts gave each, if there are several.
Predictions pooled(std::span<const Predictions> parts);

/// A pipeline's predictions on every split of a source.
struct Tested {
  explicit Tested(std::span<const Predictions> parts, const Notes& sourceNotes = {});

  /// Split after split. The prior is their mean.
  Predictions all;
  Ranking pooled;
  std::vector<Ranking> splits;
};

/// A pipeline's predictions on the inner splits, pooled within each outer one.
struct Validated {
  explicit Validated(std::vector<Predictions> inner);

  std::vector<Ranking> splits;
  Notes notes;
};

}  // namespace skewlab
