// The vocabulary in which models say why they gave a score, and what they have learned.
#pragma once

#include <limits>
#include <skewlab/data/dataset.hpp>
#include <skewlab/data/value.hpp>

namespace skewlab {

/// Why one row got its score.
struct Explanation {
  /// "constant", "prior", "odds", "bayes", "neighbors", "path" or "votes".
  std::string kind;
  Fields values;
  /// One for each feature, question or member.
  std::vector<Fields> lines;
  /// The training rows that decided it.
  Rows rows;
};

/// A node of a tree. Rows at or below `cut` go to the node `lower`, and the others to the node after it.
struct Question {
  int feature = 0;
  double cut = 0;
  /// -1 for a leaf.
  int lower = -1;
  double score = 0;
};

/// One member of an ensemble. Bagging has no errors, and leaves them NaN.
struct Round {
  double vote = 0;
  /// The member's own, by the weights that it learned from.
  double error = std::numeric_limits<double>::quiet_NaN();
  /// Of the ensemble so far, by the weights at the start, and what boosting guarantees for it.
  double trainingError = std::numeric_limits<double>::quiet_NaN();
  double bound = std::numeric_limits<double>::quiet_NaN();
  /// Of the weights that it learned from.
  double minorityShare = 0;
};

/// What a model has learned. Each model fills in the parts that it has.
struct LearnedParameters {
  /// One row a class: each feature's normal density.
  Matrix means;
  Matrix deviations;
  /// The model, or an ensemble's last member.
  std::vector<Question> tree;
  std::vector<Round> rounds;
  /// Each training row's weight in the last round, over the mean weight.
  Vector weights;
};

}  // namespace skewlab
