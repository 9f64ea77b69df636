// A k-d tree that splits a node when a search first enters it. The minority's searches touch a
// small part of the space, and the rest is never built.
#include <algorithm>
#include <utility>

#include "searcher.hpp"

namespace skewlab {
namespace {

constexpr int kLeafSize = 16;
constexpr int kSampleSize = 8;

/// `Features` is known when compiling for the plane, where that doubles the speed.
template <int Features>
class KdTree final : public Searcher {
 public:
  KdTree(const Matrix& x, Rows members) : points_(select(x, members)), rows_(std::move(members)) {
    addNode(0, count(rows_));
  }

  void search(const double* query, Nearest& nearest) override { visit(0, query, nearest); }

 private:
  using Point = Eigen::Array<double, Features, 1>;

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

  int features() const { return Features == Eigen::Dynamic ? static_cast<int>(points_.cols()) : Features; }
  Eigen::Map<Point> point(int position) { return {points_.data() + position * features(), features()}; }
  Eigen::Map<Point> least(int node) { return {&boxes_[2 * node * features()], features()}; }
  Eigen::Map<Point> greatest(int node) { return {&boxes_[(2 * node + 1) * features()], features()}; }

  void addNode(int begin, int end) {
    const int node = count(nodes_);
    nodes_.push_back({begin, end, end - begin <= kLeafSize ? Kind::leaf : Kind::unsplit});
    boxes_.resize(2 * nodes_.size() * features());
    Point low = point(begin);
    Point high = low;
    for (int i = begin + 1; i < end; ++i) {
      low = low.min(point(i));
      high = high.max(point(i));
    }
    least(node) = low;
    greatest(node) = high;
  }

  /// Cuts the widest feature at the mean of a few points.
  void split(int index) {
    Node& node = nodes_[index];
    const int begin = node.begin;
    const int end = node.end;
    int feature = 0;
    if ((greatest(index) - least(index)).maxCoeff(&feature) == 0) {
      node.kind = Kind::copies;
      std::sort(rows_.begin() + begin, rows_.begin() + end);
      return;
    }
    const double low = least(index)[feature];
    const double high = greatest(index)[feature];
    double cut = 0;
    for (int i = 0; i < kSampleSize; ++i) cut += point(begin + i * ((end - begin) / kSampleSize))[feature];
    cut /= kSampleSize;
    // Neither repeats nor rounding may leave a side empty.
    if (cut <= low || cut > high) cut = (low + high) / 2 > low ? (low + high) / 2 : high;

    // Swapping every point is faster than a branch that goes either way.
    int middle = begin;
    for (int i = begin; i < end; ++i) {
      const bool below = point(i)[feature] < cut;
      point(i).swap(point(middle));
      std::swap(rows_[i], rows_[middle]);
      middle += static_cast<int>(below);
    }
    node = {begin, end, Kind::branch, feature, count(nodes_), cut};
    addNode(begin, middle);
    addNode(middle, end);
  }

  /// Summed in the same order as a distance, so that rounding cannot lift it above one.
  double squaredDistanceToBox(const double* query, int node) {
    const Eigen::Map<const Point> spot(query, features());
    const auto gaps = (spot - spot.max(least(node)).min(greatest(node))).square();
    if constexpr (Features == 2) return gaps.sum();
    double sum = 0;
    for (int feature = 0; feature < features(); ++feature) sum += gaps[feature];
    return sum;
  }

  void visit(int index, const double* query, Nearest& nearest) {
    if (nodes_[index].kind == Kind::unsplit) split(index);
    const Node node = nodes_[index];
    if (node.kind == Kind::branch) {
      const int side = static_cast<int>(query[node.feature] >= node.cut);
      visit(node.lower + side, query, nearest);
      const int other = node.lower + 1 - side;
      if (squaredDistanceToBox(query, other) <= nearest.reach()) visit(other, query, nearest);
    } else if (node.kind == Kind::leaf) {
      for (int i = node.begin; i < node.end; ++i) {
        nearest.offer(squaredDistance(query, point(i).data(), features()), rows_[i]);
      }
    } else {
      const double distance = squaredDistance(query, point(node.begin).data(), features());
      int i = node.begin;
      while (i < node.end && nearest.offer(distance, rows_[i])) ++i;
    }
  }

  Matrix points_;
  Rows rows_;
  std::vector<Node> nodes_;
  /// For each node, the least and then the greatest value of each feature.
  std::vector<double> boxes_;
};

}  // namespace

std::unique_ptr<Searcher> kdTree(const Matrix& x, Rows members) {
  if (x.cols() == 2) return std::make_unique<KdTree<2>>(x, std::move(members));
  return std::make_unique<KdTree<Eigen::Dynamic>>(x, std::move(members));
}

}  // namespace skewlab
