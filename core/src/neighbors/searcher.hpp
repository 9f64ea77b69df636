#pragma once

#include <memory>
#include <skewlab/neighbors/neighbors.hpp>

#include "nearest.hpp"

namespace skewlab {

/// Offers a query every member that could be among its nearest.
class Searcher {
 public:
  virtual ~Searcher() = default;
  virtual void search(const double* query, Nearest& nearest) = 0;
};

/// Room for the answers. Throws an Error if they would be too many.
NeighborLists blankLists(Eigen::Index queries, int k);

// Each keeps its own copy of the members, of which there must be at least one.
std::unique_ptr<Searcher> kdTree(const Matrix& x, Rows members);
std::unique_ptr<Searcher> scan(const Matrix& x, Rows members);

}  // namespace skewlab
