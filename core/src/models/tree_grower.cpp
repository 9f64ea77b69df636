// CART. Breiman, Friedman, Olshen and Stone (1984), "Classification and Regression Trees".
#include <algorithm>
#include <cmath>
#include <skewlab/data/sorting.hpp>

#include "tree.hpp"

namespace skewlab {

TreeGrower::TreeGrower(const Matrix& x, const Labels& y, int maxDepth, int minLeaf)
    : x_(x),
      y_(y.size()),
      maxDepth_(maxDepth),
      minLeaf_(minLeaf),
      sorted_(x.size()),
      current_(x.size()),
      spare_(y.size()),
      signed_(count(y)),
      goesFirst_(y.size()) {
  Vector values = x.col(0);
  original_ = sortedOrder({values.data(), y.size()});
  for (int row = 0; row < count(y); ++row) y_[row] = y[original_[row]];
  Item* item = sorted_.data();
  for (int feature = 0; feature < x.cols(); ++feature) {
    for (int row = 0; row < count(y); ++row) values[row] = valueOf(row, feature);
    int rank = 0;
    double before = 0;
    for (const int row : feature == 0 ? sequence(count(y)) : sortedOrder({values.data(), y.size()})) {
      rank += static_cast<int>(values[row] != before);
      before = values[row];
      *item++ = {row, rank};
    }
  }
}

Tree TreeGrower::grow(const Vector& weights) {
  const int rows = count(y_);
  int size = 0;
  for (int row = 0; row < rows; ++row) {
    signed_[row] = weights[original_[row]] * (2 * y_[row] - 1);
    goesFirst_[row] = static_cast<Label>(signed_[row] != 0);
    size += goesFirst_[row];
  }
  if (size == rows) {
    current_ = sorted_;
  } else {
    for (int first = 0; first < count(sorted_); first += rows) {
      int next = first;
      for (const Item& item : std::span(sorted_).subspan(first, rows)) {
        current_[next] = item;
        next += goesFirst_[item.row];
      }
    }
  }
  Tree tree{.nodes{{}}, .contents{{}}};
  growNode(tree, 0, 0, size, 0, 0);
  return tree;
}

TreeGrower::Totals TreeGrower::totalsOf(std::span<const Item> items) const {
  Totals totals;
  for (const Item& item : items) {
    const double weight = std::abs(signed_[item.row]);
    totals.weight += weight;
    totals.minority += (weight + signed_[item.row]) / 2;
    totals.minorityRows += static_cast<int>(signed_[item.row] > 0);
  }
  return totals;
}

/// With w the share of the node's weight below a cut, and s the minority's part of that less the
/// majority's, Gini impurity falls in proportion to (s - w S)² / (w (1 - w)), where S is the node's s.
void TreeGrower::improve(Cut& best, int feature, std::span<const Item> items, const Totals& totals) const {
  // Rounding must neither decide between equal cuts, nor make a side of no weight look good.
  constexpr double kClearGain = 1 + 1e-10;
  constexpr double kLeastSide = 1e-14;
  const double scale = 1 / totals.weight;
  const double balance = 2 * totals.minority * scale - 1;
  const double* const weights = signed_.data();
  double w = 0;
  double s = 0;
  double gain = best.gain * kClearGain;
  int found = 0;
  for (int below = 1; below <= count(items) - minLeaf_; ++below) {
    const double weight = weights[items[below - 1].row] * scale;
    w += std::abs(weight);
    s += weight;
    const double lean = (s - w * balance) * (s - w * balance);
    const double sides = w * (1 - w) + kLeastSide;
    if (lean > gain * sides && items[below - 1].rank != items[below].rank && below >= minLeaf_ && sides > 0) {
      gain = lean / sides * kClearGain;
      found = below;
    }
  }
  if (found > 0) best = {gain / kClearGain, feature, found};
}

void TreeGrower::partition(const Cut& cut, int begin, int end) {
  const std::span<const Item> deciding = itemsOf(cut.feature, begin, end);
  for (int i = 0; i < count(deciding); ++i) goesFirst_[deciding[i].row] = static_cast<Label>(i < cut.below);
  for (int feature = 0; feature < x_.cols(); ++feature) {
    if (feature == cut.feature) continue;
    const std::span<Item> items = itemsOf(feature, begin, end);
    Item* lower = items.data();
    Item* upper = spare_.data();
    // Each item is written to both sides and only one advances, which spares an unpredictable branch.
    for (const Item item : items) {
      const int isBelow = goesFirst_[item.row];
      *lower = item;
      *upper = item;
      lower += isBelow;
      upper += 1 - isBelow;
    }
    std::copy(spare_.data(), upper, lower);
  }
}

/// The node's rows are gathered in the list of the feature `sortedBy` and, unless it is a leaf by depth, in
/// all.
void TreeGrower::growNode(Tree& tree, int node, int begin, int end, int depth, int sortedBy) {
  const Totals totals = totalsOf(itemsOf(sortedBy, begin, end));
  tree.nodes[node].lower = node;
  tree.contents[node] = {totals.minority / totals.weight, end - begin};
  if (depth == maxDepth_ || totals.minorityRows == 0 || totals.minorityRows == end - begin) return;

  Cut cut;
  for (int feature = 0; feature < x_.cols(); ++feature) {
    improve(cut, feature, itemsOf(feature, begin, end), totals);
  }
  if (cut.below == 0) return;

  const std::span<const Item> items = itemsOf(cut.feature, begin, end);
  const double low = valueOf(items[cut.below - 1].row, cut.feature);
  const double high = valueOf(items[cut.below].row, cut.feature);
  const int lower = count(tree.nodes);
  tree.nodes[node] = {(low + high) / 2 < high ? (low + high) / 2 : low, cut.feature, lower};
  tree.depth = std::max(tree.depth, depth + 1);
  tree.nodes.resize(lower + 2);
  tree.contents.resize(lower + 2);
  if (depth + 1 < maxDepth_) partition(cut, begin, end);
  growNode(tree, lower, begin, begin + cut.below, depth + 1, cut.feature);
  growNode(tree, lower + 1, begin + cut.below, end, depth + 1, cut.feature);
}

}  // namespace skewlab
