#pragma once

#include <skewlab/data/parameters.hpp>
#include <skewlab/models/discrete_bayes.hpp>

namespace skewlab {

/// Naive Bayes on a small table, with every step of its answer to one query.
struct Worksheet {
  DiscreteBayes bayes;
  BayesWorking working;
  Notes notes;
};

/// From options such as {model: "bernoulli-nb", alpha: 0}. `classOf` counts from 0.
Worksheet worksheetOf(const Matrix& x, const Labels& classOf, const Vector& query, const Options& options);

}  // namespace skewlab
