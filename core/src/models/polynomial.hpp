#pragma once

#include <algorithm>
#include <skewlab/data/dataset.hpp>

namespace skewlab {

/// Every product of up to `degree` features, after a first term that is always 1.
class Polynomial {
 public:
  /// Throws an Error if there would be too many terms to solve for.
  Polynomial(const Matrix& x, int degree);

  int terms() const { return count(terms_); }

  /// Calls visit(first row, terms) on a few rows at a time, so that the terms stay in the cache and
  /// never fill the memory. All but the first term are less their mean in the constructor's rows.
  template <typename Visit>
  void forEachBlock(const Matrix& x, Visit visit) const {
    Eigen::MatrixXd block;
    for (Eigen::Index first = 0; first < x.rows(); first += kBlockRows) {
      block.resize(std::min(kBlockRows, x.rows() - first), terms());
      expand(x, first, block);
      visit(first, block);
    }
  }

 private:
  static constexpr Eigen::Index kBlockRows = 256;

  /// An earlier term times a feature.
  struct Term {
    int earlier = 0;
    int feature = 0;
  };

  void expand(const Matrix& x, Eigen::Index first, Eigen::MatrixXd& block) const;

  std::vector<Term> terms_{Term{}};
  Eigen::RowVectorXd means_;
};

}  // namespace skewlab
