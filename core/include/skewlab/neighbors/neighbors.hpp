#pragma once

#include <memory>
#include <skewlab/data/dataset.hpp>

namespace skewlab {

/// The same number of rows for each query, nearest first.
struct NeighborLists {
  int k = 0;
  Rows rows;

  std::span<const int> of(int query) const { return std::span(rows).subspan(1UL * query * k, k); }
};

class KdTree;

/// Exact Euclidean neighbours among some rows of a table. Equal distances go to the lower row.
/// A list is shorter than asked when there are too few members. One thread at a time may search.
class NeighborIndex {
 public:
  /// `x` must outlive the index. `members` are in increasing order.
  NeighborIndex(const Matrix& x, Rows members);
  ~NeighborIndex();

  /// For members. Each is left out of its own list by row number, so its duplicates still count.
  NeighborLists ofMembers(std::span<const int> rows, int k);
  /// For points that are not members.
  NeighborLists ofPoints(const Matrix& points, int k);

 private:
  NeighborLists search(const Matrix& points, std::span<const int> excluded, int k);

  const Matrix& x_;
  int size_;
  std::unique_ptr<KdTree> tree_;
};

}  // namespace skewlab
