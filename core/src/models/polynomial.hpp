#pragma once

#include <skewlab/data/one_hot.hpp>

namespace skewlab {

/// Every product of up to `degree` features, after a first term that is always 1.
class Polynomial {
 public:
  /// Each level of a category is a feature. Throws an Error if there would be too many terms to solve for.
  Polynomial(const Matrix& x, const Levels& levels, int degree);

  int terms() const { return count(terms_); }

  /// Terms are made for this many rows at a time, so that they stay in the cache.
  static constexpr Eigen::Index kBlockRows = 256;

  /// Fills `block` with the terms of the rows from `first`. All but the first term are centred,
  /// which changes only the intercept.
  void expand(const Matrix& x, Eigen::Index first, Eigen::MatrixXd& block) const;

 private:
  /// An earlier term times a feature.
  struct Term {
    int earlier = 0;
    int feature = 0;
  };

  /// Empty without categories.
  std::vector<OneHotFeature> oneHot_;
  std::vector<Term> terms_{Term{}};
  Eigen::RowVectorXd means_;
};

}  // namespace skewlab
