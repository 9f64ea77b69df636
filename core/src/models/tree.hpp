#pragma once

#include <skewlab/models/models.hpp>

namespace skewlab {

/// Yes-or-no questions about one feature each, with a score in every leaf.
struct Tree {
  struct Node {
    /// Rows at or below it go to the node `lower`, and the others to the node after that.
    /// A leaf leads back to itself.
    double cut = std::numeric_limits<double>::infinity();
    int feature = 0;
    int lower = 0;
  };

  /// What reached a node in training.
  struct Content {
    /// The minority's share of the weight.
    double score = 0;
    int rows = 0;
  };

  /// The leaf of each row.
  Rows leavesOf(const Matrix& x) const;
  Explanation explain(const Matrix& row) const;
  std::vector<Question> questions() const;

  std::vector<Node> nodes;
  std::vector<Content> contents;
  int depth = 0;
};

std::unique_ptr<Model> asModel(Tree tree);

/// Grows CART trees by Gini impurity. It sorts each feature once, for any number of trees.
class TreeGrower {
 public:
  /// `x` must outlive it.
  TreeGrower(const Matrix& x, const Labels& y, int maxDepth, int minLeaf);

  /// Rows of weight 0 are left out. Of equally good cuts, the first feature's lowest is taken.
  Tree grow(const Vector& weights);

 private:
  struct Item {
    int row;
    /// Equal for equal values.
    int rank;
  };

  struct Totals {
    double weight = 0;
    double minority = 0;
    int minorityRows = 0;
  };

  struct Cut {
    double gain = -1;
    int feature = 0;
    /// How many of the node's rows lie below it.
    int below = 0;
  };

  std::span<Item> itemsOf(int feature, int begin, int end) {
    return std::span(current_).subspan(feature * y_.size() + begin, end - begin);
  }
  double valueOf(int row, int feature) const { return x_(original_[row], feature); }
  Totals totalsOf(std::span<const Item> items) const;
  void improve(Cut& best, int feature, std::span<const Item> items, const Totals& totals) const;
  void partition(const Cut& cut, int begin, int end);
  void growNode(Tree& tree, int node, int begin, int end, int depth, int sortedBy);

  const Matrix& x_;
  /// Rows are numbered here in the order of the first feature, so that a node's rows lie close together
  /// in memory. This has each one's number in `x_`.
  Rows original_;
  Labels y_;
  int maxDepth_;
  int minLeaf_;
  /// Feature after feature, the rows from least to greatest.
  std::vector<Item> sorted_;
  /// The same, with each node's rows gathered together.
  std::vector<Item> current_;
  std::vector<Item> spare_;
  /// Each row's weight, negated for the majority.
  Vector signed_;
  /// For each row, while the lists are being split in two.
  Labels goesFirst_;
};

}  // namespace skewlab
