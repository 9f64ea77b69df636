#include <cmath>
#include <skewlab/metrics/confusion.hpp>
#include <utility>

namespace skewlab {

Fields measuresOf(const Confusion& cells, const Stakes& stakes, Fields first) {
  const auto [tp, fp, fn, tn] = cells;
  const double recall = cells.recall();
  const double specificity = tn / (tn + fp);
  const double falseNegativeRate = fn / (tp + fn);
  const double npv = tn / (tn + fn);
  const double falseDiscoveryRate = fp / (tp + fp);
  // The usual formula, written in rates so that large weights cannot overflow it.
  const double mcc =
      std::sqrt(cells.precision() * recall * specificity * npv) -
      std::sqrt(falseDiscoveryRate * falseNegativeRate * cells.falsePositiveRate() * fn / (tn + fn));
  const std::initializer_list<std::pair<const char*, double>> measures{
      {"accuracy", (tp + tn) / cells.total()},
      {"error", (fp + fn) / cells.total()},
      {"balancedAccuracy", (recall + specificity) / 2},
      {"precision", cells.precision()},
      {"recall", recall},
      {"specificity", specificity},
      {"npv", npv},
      {"falsePositiveRate", cells.falsePositiveRate()},
      {"falseNegativeRate", falseNegativeRate},
      {"falseDiscoveryRate", falseDiscoveryRate},
      {"f1", cells.fBeta(1)},
      {"fBeta", cells.fBeta(stakes.beta)},
      {"gMean", std::sqrt(recall * specificity)},
      {"mcc", mcc},
      {"positiveLikelihoodRatio", recall / cells.falsePositiveRate()},
      {"negativeLikelihoodRatio", falseNegativeRate / specificity},
      {"cost", stakes.cost(cells)},
  };
  for (const auto& [name, value] : measures) first.emplace_back(name, value);
  return first;
}

bool lowerIsBetter(std::string_view measure) {
  return measure == "error" || measure == "cost" || measure == "negativeLikelihoodRatio" ||
         measure.starts_with("false");
}

Confusion inWholeCases(const Confusion& cells, int cases) {
  // Rounding the classes first keeps their sizes still while a threshold moves.
  const double minority = std::round(cases * cells.prevalence());
  const double majority = cases - minority;
  const double found = std::round(minority * cells.recall());
  const double falseAlarms = std::round(majority * cells.falsePositiveRate());
  return {found, falseAlarms, minority - found, majority - falseAlarms};
}

}  // namespace skewlab
