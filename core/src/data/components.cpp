// Power iteration. A plot needs only two directions, and a full eigensolver is a large download.
#include <algorithm>
#include <cmath>
#include <skewlab/data/components.hpp>
#include <skewlab/data/random.hpp>

namespace skewlab {
namespace {

/// Multiplications for one direction. It runs out only where two directions vary almost equally.
constexpr double kWork = 1e9;
constexpr double kMaxSteps = 100'000;
constexpr double kTolerance = 1e-13;

double dot(const Vector& a, const Vector& b) {
  return (a * b).sum();
}

/// Sums of products of the standardised features.
Matrix scatterOf(const Matrix& x) {
  const auto features = x.cols();
  Matrix scatter = Matrix::Zero(features, features);
  for (const auto row : x.rowwise()) {
    for (int i = 0; i < features; ++i) scatter.row(i).head(i + 1) += row[i] * row.head(i + 1);
  }
  for (int i = 0; i < features; ++i) {
    for (int j = 0; j < i; ++j) scatter(j, i) = scatter(i, j);
  }
  return scatter;
}

Vector times(const Matrix& scatter, const Vector& direction) {
  Vector product = Vector::Zero(direction.size());
  for (int i = 0; i < direction.size(); ++i) product += direction[i] * scatter.row(i).array().transpose();
  return product;
}

/// The direction of most variance at right angles to `earlier`, or 0 if that variance is negligible.
Vector leadingDirection(const Matrix& scatter, const Vector& earlier, Random random) {
  Vector direction(scatter.cols());
  for (double& entry : direction) entry = random.uniform() - 0.5;
  const int steps = static_cast<int>(std::min(kMaxSteps, kWork / static_cast<double>(scatter.size())));
  for (int step = 0; step < steps; ++step) {
    direction -= dot(direction, earlier) * earlier;
    Vector next = times(scatter, direction);
    next -= dot(next, earlier) * earlier;
    const double length = std::sqrt(dot(next, next));
    if (length <= kTolerance * scatter.trace()) return Vector::Zero(direction.size());
    next /= length;
    const Vector change = next - direction;
    direction = next;
    if (dot(change, change) < kTolerance * kTolerance) break;
  }
  // Two features always tie, and rounding must not pick the sign.
  double largest = 0;
  for (const double entry : direction) {
    if (std::abs(entry) > std::abs(largest) + 1e-9) largest = entry;
  }
  return std::copysign(1.0, largest) * direction;
}

}  // namespace

Components principalComponents(const Matrix& standardised) {
  const Matrix scatter = scatterOf(standardised);
  Components components{.directions = Matrix(2, scatter.cols())};
  Vector direction = Vector::Zero(scatter.cols());
  for (int axis = 0; axis < 2; ++axis) {
    direction = leadingDirection(scatter, direction, Random(axis));
    components.directions.row(axis) = direction.matrix().transpose();
    const double variance = dot(direction, times(scatter, direction));
    components.explained[axis] = variance > 0 ? variance / scatter.trace() : 0;
  }
  return components;
}

}  // namespace skewlab
