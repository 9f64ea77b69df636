#include <limits>
#include <skewlab/neighbors/clusters.hpp>

#include "nearest.hpp"

namespace skewlab {
namespace {

constexpr int kStarts = 6;
/// The starts are compared on a sample, of this many points a cluster.
constexpr int kSampleSize = 60;
constexpr int kMaxSteps = 100;
/// Stop when a step gains less than this share of the sum of squares.
constexpr double kTolerance = 1e-3;

/// Each next centre is a point drawn in proportion to its squared distance from those so far.
Matrix spreadCentres(const Matrix& points, int k, Random& random) {
  const int size = static_cast<int>(points.rows());
  Rows chosen{random.below(size)};
  Vector distances = Vector::Constant(size, std::numeric_limits<double>::infinity());
  while (count(chosen) < k) {
    for (int i = 0; i < size; ++i) {
      distances[i] = std::min(distances[i], (points.row(i) - points.row(chosen.back())).squaredNorm());
    }
    double left = random.uniform() * distances.sum();
    int next = 0;
    for (; next + 1 < size && left >= distances[next]; ++next) left -= distances[next];
    chosen.push_back(next);
  }
  return select(points, chosen);
}

/// Gives each point its nearest centre, and moves each centre to its points' mean.
/// Returns the sum of squares before the move.
template <int Features>
double improve(const Matrix& points, Clusters& clusters) {
  using Point = Eigen::Array<double, Features, 1>;
  const int features = Features == Eigen::Dynamic ? static_cast<int>(points.cols()) : Features;
  const auto at = [&](const Matrix& matrix, int row) {
    return Eigen::Map<const Point>(matrix.data() + row * features, features);
  };
  const int k = static_cast<int>(clusters.centres.rows());
  Matrix sums = Matrix::Zero(k, features);
  Rows sizes(k, 0);
  double total = 0;
  for (int i = 0; i < points.rows(); ++i) {
    int best = 0;
    double least = std::numeric_limits<double>::infinity();
    for (int cluster = 0; cluster < k; ++cluster) {
      const double distance = (at(points, i) - at(clusters.centres, cluster)).square().sum();
      best = distance < least ? cluster : best;
      least = std::min(least, distance);
    }
    clusters.membership[i] = best;
    Eigen::Map<Point>(sums.data() + best * features, features) += at(points, i);
    ++sizes[best];
    total += least;
  }
  for (int cluster = 0; cluster < k; ++cluster) {
    if (sizes[cluster] > 0) clusters.centres.row(cluster) = sums.row(cluster) / sizes[cluster];
  }
  return total;
}

double settle(const Matrix& points, Clusters& clusters) {
  clusters.membership.resize(points.rows());
  double before = std::numeric_limits<double>::infinity();
  for (int step = 0; step < kMaxSteps; ++step) {
    const double now =
        points.cols() == 2 ? improve<2>(points, clusters) : improve<Eigen::Dynamic>(points, clusters);
    if (now >= before * (1 - kTolerance)) return now;
    before = now;
  }
  return before;
}

}  // namespace

Clusters kMeans(const Matrix& points, int k, Random random) {
  const auto sampleOf = [&](int size) {
    if (size >= points.rows()) return points;
    Rows rows(size);
    for (int& row : rows) row = random.below(static_cast<int>(points.rows()));
    return select(points, rows);
  };
  const Matrix sample = sampleOf(kSampleSize * k);
  Clusters best;
  double least = std::numeric_limits<double>::infinity();
  for (int start = 0; start < kStarts; ++start) {
    Clusters trial{.centres = spreadCentres(sample, k, random)};
    if (const double total = settle(sample, trial); total < least) {
      least = total;
      best = trial;
    }
  }
  // Most of the way is covered on samples, where a step is cheap.
  for (int size = 8 * kSampleSize * k; 4 * size < points.rows(); size *= 8) settle(sampleOf(size), best);
  settle(points, best);
  return best;
}

}  // namespace skewlab
