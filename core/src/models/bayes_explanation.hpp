#pragma once

#include <skewlab/models/models.hpp>

namespace skewlab {

/// The prior times each feature's likelihood. `factors` has a row for each feature and a column for each
/// class.
inline Explanation bayesExplanation(const Vector& priors, const Matrix& factors) {
  Explanation explanation{.kind = "bayes"};
  Vector products = priors;
  for (int feature = 0; feature < factors.rows(); ++feature) {
    explanation.lines.push_back({{"feature", feature},
                                 {"majority", factors(feature, kMajority)},
                                 {"minority", factors(feature, kMinority)}});
    for (const Label label : {kMajority, kMinority}) products[label] *= factors(feature, label);
  }
  explanation.values = {{"majorityPrior", priors[kMajority]},
                        {"minorityPrior", priors[kMinority]},
                        {"majority", products[kMajority]},
                        {"minority", products[kMinority]}};
  return explanation;
}

}  // namespace skewlab
