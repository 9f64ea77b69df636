#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <skewlab/data/parameters.hpp>
#include <skewlab/metrics/curves.hpp>
#include <skewlab/metrics/measures.hpp>

namespace skewlab {
namespace {

using Cells = const Confusion&;
constexpr double kUnbounded = std::numeric_limits<double>::infinity();

double specificity(Cells c) {
  return c.tn / (c.tn + c.fp);
}

double missRate(Cells c) {
  return c.fn / (c.tp + c.fn);
}

/// The usual formula, written in rates so that large weights cannot overflow it.
double matthews(Cells c, const Stakes& /*stakes*/) {
  const double flagged = c.tp + c.fp;
  const double passed = c.tn + c.fn;
  // Its limit, and the usual convention: one answer for every case is no correlation.
  if (flagged == 0 || passed == 0) return 0;
  return std::sqrt(c.precision() * c.recall() * specificity(c) * (c.tn / passed)) -
         std::sqrt(c.fp / flagged * missRate(c) * c.falsePositiveRate() * (c.fn / passed));
}

constexpr Measure lower(Measure measure) {
  measure.lowerIsBetter = true;
  return measure;
}

constexpr Measure ranging(double least, double greatest, Measure measure) {
  measure.least = least;
  measure.greatest = greatest;
  return measure;
}

constexpr auto kMeasures = std::to_array<Measure>({
    {"rocAuc", "", nullptr, rocAuc},
    {"averagePrecision", "", nullptr, averagePrecision},
    {"accuracy", "(TP + TN) / (TP + FP + FN + TN)",
     [](Cells c, const Stakes&) { return (c.tp + c.tn) / c.total(); }},
    lower({"error", "(FP + FN) / (TP + FP + FN + TN)",
           [](Cells c, const Stakes&) { return (c.fp + c.fn) / c.total(); }}),
    {"balancedAccuracy", "(TP / (TP + FN) + TN / (TN + FP)) / 2",
     [](Cells c, const Stakes&) { return (c.recall() + specificity(c)) / 2; }},
    {"precision", "TP / (TP + FP)", [](Cells c, const Stakes&) { return c.precision(); }},
    {"recall", "TP / (TP + FN)", [](Cells c, const Stakes&) { return c.recall(); }},
    {"specificity", "TN / (TN + FP)", [](Cells c, const Stakes&) { return specificity(c); }},
    {"npv", "TN / (TN + FN)", [](Cells c, const Stakes&) { return c.tn / (c.tn + c.fn); }},
    lower({"falsePositiveRate", "FP / (FP + TN)",
           [](Cells c, const Stakes&) { return c.falsePositiveRate(); }}),
    lower({"falseNegativeRate", "FN / (TP + FN)", [](Cells c, const Stakes&) { return missRate(c); }}),
    lower({"falseDiscoveryRate", "FP / (TP + FP)",
           [](Cells c, const Stakes&) { return c.fp / (c.tp + c.fp); }}),
    {"f1", "2 × TP / (2 × TP + FP + FN)", [](Cells c, const Stakes&) { return c.fBeta(1); }},
    {"fBeta", "(1 + β²) × TP / ((1 + β²) × TP + β² × FN + FP)",
     [](Cells c, const Stakes& stakes) { return c.fBeta(stakes.beta); }},
    {"gMean", "√(TP / (TP + FN) × TN / (TN + FP))",
     [](Cells c, const Stakes&) { return std::sqrt(c.recall() * specificity(c)); }},
    ranging(-1, 1,
            {"mcc", "(TP × TN − FP × FN) / √((TP + FP) × (TP + FN) × (TN + FP) × (TN + FN))", matthews}),
    ranging(0, kUnbounded,
            {"positiveLikelihoodRatio", "(TP / (TP + FN)) / (FP / (FP + TN))",
             [](Cells c, const Stakes&) { return c.recall() / c.falsePositiveRate(); }}),
    ranging(0, kUnbounded,
            lower({"negativeLikelihoodRatio", "(FN / (TP + FN)) / (TN / (TN + FP))",
                   [](Cells c, const Stakes&) { return missRate(c) / specificity(c); }})),
    ranging(
        0, kUnbounded,
        lower({"cost", "FP × Cfp + FN × Cfn", [](Cells c, const Stakes& stakes) { return stakes.cost(c); }})),
});

}  // namespace

std::span<const Measure> measures() {
  return kMeasures;
}

const Measure& chooseMeasure(std::string_view id) {
  Parameter known{.name = "measure", .initial = "rocAuc"};
  for (const Measure& measure : kMeasures) known.choices.emplace_back(measure.id);
  Options given{{"measure", std::string(id)}};
  take(given, known);
  return *std::ranges::find(kMeasures, id, &Measure::id);
}

Fields areasOf(const Ranking& ranking) {
  Fields areas;
  for (const Measure& measure : kMeasures) {
    if (measure.ofRanking != nullptr) areas.emplace_back(measure.id, measure.ofRanking(ranking));
  }
  return areas;
}

Fields measuresOf(const Confusion& cells, const Stakes& stakes, Fields first) {
  for (const Measure& measure : kMeasures) {
    if (measure.ofMatrix != nullptr) first.emplace_back(measure.id, measure.ofMatrix(cells, stakes));
  }
  return first;
}

Fields measuresAt(const Ranking& ranking, double threshold, const Stakes& stakes) {
  return measuresOf(ranking.flagging(threshold), stakes, areasOf(ranking));
}

}  // namespace skewlab
