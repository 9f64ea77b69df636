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

  void answer(const Rows& queries, Rows members, int depth) {
    std::vector<double> centre(features_);
    for (int feature = 0; feature < features_; ++feature) {
      double sum = 0;
      for (const int query : queries) sum += points_(query, feature);
      centre[feature] = sum / count(queries);
    }
    double spread = 0;
    for (const int query : queries) spread = std::max(spread, radiusOf(points_, query, centre));

    farthest_.reset();
    for (const int member : members) farthest_.offer(-radiusOf(x_, member, centre), member);
    std::erase_if(members, [&](int member) {
      return (radiusOf(x_, member, centre) + 2 * spread) * kSlack < -farthest_.reach();
    });

    // With more features, it takes more halvings to shrink the spread.
    const bool manyPoints = count(queries) > std::ldexp(kFewPoints, features_ / 2);
    if (!manyPoints || count(members) <= lists_.k + kFewMembers || depth == kMostHalvings) {
      scan(queries, members, centre);
      return;
    }
    const int feature = depth % features_;
    std::array halves{queries, queries};
    std::array<int, 2> sizes{};
    for (const int query : queries) {
      const int side = static_cast<int>(points_(query, feature) < centre[feature]);
      halves[side][sizes[side]++] = query;
    }
    for (const int side : {0, 1}) {
      halves[side].resize(sizes[side]);
      if (sizes[side] > 0) answer(halves[side], members, depth + 1);
    }
  }

 private:
  double radiusOf(const Matrix& table, int row, const std::vector<double>& centre) const {
    return std::sqrt(squaredDistance(table.row(row).data(), centre.data(), features_));
  }

  /// From the outermost member inwards.
  void scan(const Rows& queries, const Rows& members, const std::vector<double>& centre) {
    std::vector<double> inwards(members.size());
    for (int i = 0; i < count(members); ++i) inwards[i] = -radiusOf(x_, members[i], centre);
    const Rows order = sortedOrder(inwards);
    for (const int query : queries) {
      const double radius = radiusOf(points_, query, centre);
      farthest_.reset();
      for (const int i : order) {
        // No member is farther than the way there through the centre.
        const double most = (radius - inwards[i]) * kSlack;
        if (-most * most > farthest_.reach()) break;
        farthest_.offer(-squaredDistance(points_.row(query).data(), x_.row(members[i]).data(), features_),
                        members[i]);
      }
      for (int place = 0; place < lists_.k; ++place)
        lists_.rows[query * lists_.k + place] = farthest_.row(place);
    }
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
