// Points that lie close together have nearly the same farthest members. So the points are halved again
// and again, and each half keeps only the members that could still be the farthest from one of its points.
#include <algorithm>
#include <array>
#include <cmath>
#include <skewlab/data/sorting.hpp>

#include "searcher.hpp"

namespace skewlab {
namespace {

constexpr int kFewPoints = 128;
constexpr int kFewMembers = 24;
/// Copies of one point never come apart.
constexpr int kMostHalvings = 24;
/// Keeps rounding from ruling a member out.
constexpr double kSlack = 1 + 1e-9;

class FarthestSearch {
 public:
  FarthestSearch(const Matrix& x, const Matrix& points, NeighborLists& lists)
      : x_(x), points_(points), lists_(lists), farthest_(lists.k) {}

  void answer(const Rows& queries, const Rows& members, int depth) {
    std::vector<double> centre(features_);
    for (const int query : queries) {
      for (int feature = 0; feature < features_; ++feature) centre[feature] += points_(query, feature);
    }
    for (double& sum : centre) sum /= count(queries);
    const auto radiusOf = [&](const Matrix& table, int row) {
      return std::sqrt(squaredDistance(table.row(row).data(), centre.data(), features_));
    };
    double spread = 0;
    for (const int query : queries) spread = std::max(spread, radiusOf(points_, query));

    std::vector<double> inwards(members.size());
    for (int i = 0; i < count(members); ++i) inwards[i] = -radiusOf(x_, members[i]);
    const Rows order = sortedOrder(inwards);
    const double kthRadius = -inwards[order[lists_.k - 1]];
    Rows outermost;
    std::vector<double> radii;
    for (const int place : order) {
      if ((2 * spread - inwards[place]) * kSlack < kthRadius) break;
      outermost.push_back(members[place]);
      radii.push_back(-inwards[place]);
    }

    // With more features, it takes more halvings to shrink the spread.
    const bool manyPoints = count(queries) > std::ldexp(kFewPoints, features_ / 2);
    if (!manyPoints || count(outermost) <= lists_.k + kFewMembers || depth == kMostHalvings) {
      for (const int query : queries) scan(query, radiusOf(points_, query), outermost, radii);
      return;
    }
    const int feature = depth % features_;
    std::array<Rows, 2> halves;
    for (const int query : queries)
      halves[points_(query, feature) < centre[feature] ? 0 : 1].push_back(query);
    for (const Rows& half : halves) {
      if (!half.empty()) answer(half, outermost, depth + 1);
    }
  }

 private:
  void scan(int query, double radius, const Rows& outermost, const std::vector<double>& radii) {
    farthest_.reset();
    for (int i = 0; i < count(outermost); ++i) {
      // No member is farther than the way there through the centre.
      const double most = (radius + radii[i]) * kSlack;
      if (-most * most > farthest_.reach()) break;
      farthest_.offer(-squaredDistance(points_.row(query).data(), x_.row(outermost[i]).data(), features_),
                      outermost[i]);
    }
    for (int place = 0; place < lists_.k; ++place)
      lists_.rows[query * lists_.k + place] = farthest_.row(place);
  }

  const Matrix& x_;
  const Matrix& points_;
  int features_ = static_cast<int>(x_.cols());
  NeighborLists& lists_;
  /// The nearest by negated distance are the farthest.
  Nearest farthest_;
};

}  // namespace

NeighborLists farthestRows(const Matrix& x, const Rows& members, const Matrix& points, int k) {
  NeighborLists lists = blankLists(points.rows(), std::min(k, count(members)));
  FarthestSearch(x, points, lists).answer(sequence(static_cast<int>(points.rows())), members, 0);
  return lists;
}

}  // namespace skewlab
