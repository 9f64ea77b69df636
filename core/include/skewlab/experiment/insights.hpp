// Closer looks at one scene's test scores. All of them pool the folds of fixed data.
#pragma once

#include <skewlab/experiment/results.hpp>
#include <skewlab/metrics/calibration.hpp>
#include <skewlab/metrics/guides.hpp>
#include <skewlab/metrics/rounding.hpp>

namespace skewlab {

/// What each threshold would give.
struct Tradeoff {
  Span span;
  /// Falling from Infinity. The values at one of them hold down to just above the next.
  std::vector<double> thresholds;
  std::vector<double> precision;
  std::vector<double> recall;
  std::vector<double> f1;
  /// Of precision and recall.
  std::vector<double> average;
  std::vector<double> cost;
};

Tradeoff tradeoffOf(Experiment& experiment, const Scene& scene);

/// A threshold worth marking, and what it gives on the test rows.
struct Landmark {
  const char* id;
  double threshold;
  Fields measures;
};

/// "current"; "f1" and "cost", tuned on validation data; for scores in [0, 1], "theory"; and where the
/// model learned another prior than it is judged at, "shifted": theory's threshold on the model's scale.
std::vector<Landmark> landmarksOf(Experiment& experiment, const Scene& scene);

/// Lines through the scene's point on the curves, and that point as a crowd.
struct Guides {
  double tangentSlope = 0;
  double equalCostSlope = 0;
  std::vector<Contour> equalF1;
  Confusion crowd;
  std::string grade;
  /// For each measure of the matrix, the cells in enough decimals to work it out.
  std::vector<std::pair<const char*, RoundedConfusion>> workings;
};

inline constexpr int kCrowd = 1'000;

Guides guidesOf(Experiment& experiment, const Scene& scene);

struct Calibration {
  Reliability treatment;
  /// The treatment's scores, carried from the prior that it learned to the prevalence. Only with a model.
  std::optional<Reliability> corrected;
  /// The same model without resampling or class weights. Only with a model.
  std::optional<Reliability> baseline;
  double prevalence = 0;
  /// As the fitted model states it. Its share is NaN without a model.
  Prior prior;
  /// Whether that is far enough from the prevalence to matter, and whether correcting lowers the Brier score.
  bool shifted = false;
  bool correctionHelps = false;
};

Calibration calibrationOf(Experiment& experiment, const Scene& scene);

}  // namespace skewlab
