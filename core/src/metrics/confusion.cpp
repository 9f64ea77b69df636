#include <cmath>
#include <skewlab/metrics/confusion.hpp>

namespace skewlab {

Fields measuresOf(const Confusion& cells, const Stakes& stakes) {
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
  return {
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
}

}  // namespace skewlab
