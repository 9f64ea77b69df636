#include "kd_tree.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace skewlab {
namespace {

constexpr int kLeafSize = 16;
constexpr int kSampleSize = 16;

}  // namespace

KdTree::KdTree(const Matrix& x, Rows members)
    : points_(select(x, members)), rows_(std::move(members)), offsets_(x.cols(), 0) {
  nodes_.push_back({.begin = 0, .end = count(rows_)});
}

void KdTree::search(const double* query, Nearest& nearest) {
  visit(0, query, nearest);
}

/// Cuts the widest feature of every `stride`-th point at its mean. False if those are all one point.
bool KdTree::chooseCut(Node& node, int stride) const {
  double widest = 0;
  for (int feature = 0; feature < points_.cols(); ++feature) {
    double least = points_(node.begin, feature);
    double greatest = least;
    double sum = 0;
    int size = 0;
    for (int i = node.begin; i < node.end; i += stride, ++size) {
      least = std::min(least, points_(i, feature));
      greatest = std::max(greatest, points_(i, feature));
      sum += points_(i, feature);
    }
    if (greatest - least > widest) {
      widest = greatest - least;
      node.feature = feature;
      // Rounding must not leave either side empty.
      node.cut = sum / size > least ? std::min(sum / size, greatest) : greatest;
    }
  }
  return widest > 0;
}

void KdTree::split(int index) {
  Node& node = nodes_[index];
  const int size = node.end - node.begin;
  if (size <= kLeafSize) {
    node.kind = Kind::leaf;
    return;
  }
  if (!chooseCut(node, size / kSampleSize) && !chooseCut(node, 1)) {
    node.kind = Kind::copies;
    std::sort(rows_.begin() + node.begin, rows_.begin() + node.end);
    return;
  }
  // Swapping every point is faster than a branch that goes either way.
  int middle = node.begin;
  for (int i = node.begin; i < node.end; ++i) {
    const bool below = points_(i, node.feature) < node.cut;
    points_.row(i).swap(points_.row(middle));
    std::swap(rows_[i], rows_[middle]);
    middle += static_cast<int>(below);
  }
  node.kind = Kind::branch;
  node.lower = count(nodes_);
  nodes_.insert(nodes_.end(), {{.begin = node.begin, .end = middle}, {.begin = middle, .end = node.end}});
}

double KdTree::squaredDistance(const double* query, int position) const {
  double sum = 0;
  for (int feature = 0; feature < points_.cols(); ++feature) {
    const double difference = query[feature] - points_(position, feature);
    sum += difference * difference;
  }
  return sum;
}

void KdTree::visit(int index, const double* query, Nearest& nearest) {
  if (nodes_[index].kind == Kind::unsplit) split(index);
  const Node node = nodes_[index];
  if (node.kind == Kind::leaf) {
    for (int i = node.begin; i < node.end; ++i) nearest.offer(squaredDistance(query, i), rows_[i]);
  } else if (node.kind == Kind::copies) {
    const double distance = squaredDistance(query, node.begin);
    int i = node.begin;
    while (i < node.end && nearest.offer(distance, rows_[i])) ++i;
  } else {
    const double offset = query[node.feature] - node.cut;
    const int above = static_cast<int>(offset >= 0);
    visit(node.lower + above, query, nearest);
    // Summed in the same order as a distance, so that rounding cannot lift the bound above one.
    const double before = std::exchange(offsets_[node.feature], offset * offset);
    if (std::accumulate(offsets_.begin(), offsets_.end(), 0.0) <= nearest.reach()) {
      visit(node.lower + 1 - above, query, nearest);
    }
    offsets_[node.feature] = before;
  }
}

}  // namespace skewlab
