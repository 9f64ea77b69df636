#pragma once

#include <skewlab/data/dataset.hpp>
#include <skewlab/data/random.hpp>

namespace skewlab {

struct Clusters {
  /// One row a cluster.
  Matrix centres;
  /// For each point.
  Rows membership;
};

/// Lloyd's k-means from the best of several k-means++ starts. A cluster may end up empty, as it must
/// where there are fewer than k distinct points.
Clusters kMeans(const Matrix& points, int k, Random random);

}  // namespace skewlab
