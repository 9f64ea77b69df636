#include <algorithm>
#include <skewlab/data/checks.hpp>
#include <skewlab/data/note.hpp>
#include <skewlab/neighbors/neighbors.hpp>
#include <utility>

#include "kd_tree.hpp"

namespace skewlab {

NeighborIndex::NeighborIndex(const Matrix& x, Rows members)
    : x_(x), size_(count(members)), tree_(std::make_unique<KdTree>(x, std::move(members))) {}

NeighborIndex::~NeighborIndex() = default;

NeighborLists NeighborIndex::ofMembers(std::span<const int> rows, int k) {
  return search(select(x_, rows), rows, std::min(k, size_ - 1));
}

NeighborLists NeighborIndex::ofPoints(const Matrix& points, int k) {
  return search(points, {}, std::min(k, size_));
}

NeighborLists NeighborIndex::search(const Matrix& points, std::span<const int> excluded, int k) {
  if (k <= 0) return {};
  if (points.rows() > kMaxValues / k) {
    fail("too-many-neighbors", "{k} neighbours for each of {rows} rows pass the limit of {limit} in all.",
         {{"k", k}, {"rows", points.rows()}, {"limit", kMaxValues}});
  }
  NeighborLists lists{.k = k, .rows = Rows(points.rows() * k)};
  Nearest nearest(k);
  for (Eigen::Index query = 0; query < points.rows(); ++query) {
    nearest.reset(excluded.empty() ? -1 : excluded[query]);
    tree_->search(points.row(query).data(), nearest);
    std::ranges::copy(nearest.rows(), lists.rows.begin() + query * k);
  }
  return lists;
}

}  // namespace skewlab
