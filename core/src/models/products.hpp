// The matrix products that logistic regression spends its time in. Eigen's own SIMD kernels would
// make the WebAssembly much larger, so that build has them off, and these three are written out.
#pragma once

#include <skewlab/data/dataset.hpp>

namespace skewlab {

/// terms x coefficients.
Vector combination(const Eigen::MatrixXd& terms, const Eigen::VectorXd& coefficients);
/// Adds termsᵀ x values.
void addProjection(const Eigen::MatrixXd& terms, const Vector& values, Eigen::VectorXd& sums);
/// Adds termsᵀ diag(weights) terms to the upper half. A few entries below it change too.
void addWeightedSquare(const Eigen::MatrixXd& terms, const Vector& weights, Eigen::MatrixXd& sums);

}  // namespace skewlab
