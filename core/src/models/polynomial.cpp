#include "polynomial.hpp"

#include <cmath>
#include <skewlab/data/checks.hpp>
#include <skewlab/data/note.hpp>

namespace skewlab {

Polynomial::Polynomial(const Matrix& x, const Levels& levels, int degree) : oneHot_(oneHotFeatures(levels)) {
  const int features = oneHot_.empty() ? static_cast<int>(x.cols()) : count(oneHot_);
  double products = 1;
  for (int power = 1; power <= degree; ++power) products = products * (features + power) / power;
  if (products - 1 > kMaxFeatures) {
    fail("too-many-terms",
         "degree {degree} on {features} features makes {terms} terms, and the limit is {limit}.",
         {{"degree", degree}, {"features", features}, {"terms", products - 1}, {"limit", kMaxFeatures}});
  }
  for (int power = 1, begin = 0; power <= degree; ++power) {
    const int end = terms();
    for (int earlier = begin; earlier < end; ++earlier) {
      for (int feature = terms_[earlier].feature; feature < features; ++feature) {
        terms_.push_back({earlier, feature});
      }
    }
    begin = end;
  }

  means_ = Eigen::RowVectorXd::Zero(terms());
  // Any centre among the data will do, and the first block's mean is one.
  Eigen::MatrixXd block;
  expand(x, 0, block);
  for (int term = 1; term < terms(); ++term) means_[term] = block.col(term).mean();
}

void Polynomial::expand(const Matrix& x, Eigen::Index first, Eigen::MatrixXd& block) const {
  block.resize(std::min(kBlockRows, x.rows() - first), terms());
  block.col(0).setOnes();
  const int features = oneHot_.empty() ? static_cast<int>(x.cols()) : count(oneHot_);
  if (oneHot_.empty()) block.middleCols(1, features) = x.middleRows(first, block.rows());
  for (int i = 0; i < count(oneHot_); ++i) {
    for (int row = 0; row < block.rows(); ++row) block(row, 1 + i) = oneHot_[i].of(x.row(first + row));
  }
  for (int term = 1 + features; term < terms(); ++term) {
    block.col(term) = block.col(terms_[term].earlier).cwiseProduct(block.col(1 + terms_[term].feature));
  }
  for (int term = 1; term < terms(); ++term) block.col(term).array() -= means_[term];
}

}  // namespace skewlab
