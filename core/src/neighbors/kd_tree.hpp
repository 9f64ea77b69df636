#pragma once

#include <skewlab/data/dataset.hpp>

#include "nearest.hpp"

namespace skewlab {

/// A k-d tree that splits a node when a search first enters it. The minority's searches touch a
/// small part of the space, and the rest is never built.
class KdTree {
 public:
  KdTree(const Matrix& x, Rows members);

  void search(const double* query, Nearest& nearest);

 private:
  enum class Kind : std::uint8_t { unsplit, branch, leaf, copies };

  struct Node {
    int begin = 0;
    int end = 0;
    Kind kind = Kind::unsplit;
    int feature = 0;
    /// Holds the points below `cut`. The next node holds the others.
    int lower = 0;
    double cut = 0;
  };

  void split(int node);
  bool chooseCut(Node& node, int stride) const;
  void visit(int node, const double* query, Nearest& nearest);
  double squaredDistance(const double* query, int position) const;

  Matrix points_;
  Rows rows_;
  std::vector<Node> nodes_;
  /// Per feature, the squared distance from the query to the cell being visited.
  std::vector<double> offsets_;
};

}  // namespace skewlab
