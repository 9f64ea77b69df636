// Naive Bayes on counts and categories, for any number of classes.
#pragma once

#include <skewlab/data/dataset.hpp>
#include <skewlab/data/note.hpp>

namespace skewlab {

enum class BayesKind : std::uint8_t { multinomial, bernoulli, categorical };

struct BayesSettings {
  BayesKind kind = BayesKind::categorical;
  /// 1 is Laplace smoothing, and 0 none.
  double alpha = 1;
  /// For Bernoulli: a feature is present when it is above this.
  double binarize = 0;
};

inline constexpr int kMaxCategories = 10'000;

/// The arithmetic for one row.
struct BayesWorking {
  /// One row a feature, one column a class: what that feature multiplies the class by.
  Matrix factors;
  /// For each class: the prior times the factors, and that normalised.
  Vector products;
  Vector posterior;
};

class DiscreteBayes {
 public:
  /// `classOf` counts from 0. Throws an Error for a value that is no count or no category.
  DiscreteBayes(const Matrix& x, const Labels& classOf, const Vector& weights, const BayesSettings& settings);

  /// One row for each of `x`, one column a class. A row that is impossible in every class gets the priors.
  Matrix posteriors(const Matrix& x, Notes& notes) const;
  BayesWorking workingFor(const Matrix& row, Notes& notes) const;

  /// Each class's weight, and its share.
  const Vector& totals() const { return totals_; }
  Vector priors() const { return totals_ / totals_.sum(); }
  /// The tables have one column a class. A multinomial feature has one row. The others have one for
  /// each category (absent, then present), and a last one for any category beyond those.
  int firstRowOf(int feature) const { return firstRows_[feature]; }
  const Matrix& counts() const { return counts_; }
  const Matrix& probabilities() const { return probabilities_; }

 private:
  /// A value multiplies a class by the probability in a row of the tables, so many times.
  struct Evidence {
    int row;
    double times;
  };

  template <typename Visit>
  void forEachValue(const Matrix& x, Visit visit) const;
  void checkValues(const char* name, const Matrix& x) const;

  BayesSettings settings_;
  Rows firstRows_;
  Vector totals_;
  Matrix counts_;
  Matrix probabilities_;
};

}  // namespace skewlab
