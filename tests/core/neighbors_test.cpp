#include <skewlab/data/sorting.hpp>
#include <skewlab/neighbors/neighbors.hpp>

#include "support.hpp"

namespace skewlab {
namespace {

void checkAgainstBruteForce(const Matrix& x, const Rows& members, int k) {
  const NeighborLists lists = NeighborIndex(x, members).ofMembers(members, k);
  for (int i = 0; i < count(members); i += 7) {
    CHECK(Rows(lists.of(i).begin(), lists.of(i).end()) == bruteForce(x, members[i], members, k));
  }
}

}  // namespace

TEST_CASE("neighbours: every search agrees with brute force, with ties and repeats") {
  for (const int noiseFeatures : {0, 1, 3, 15}) {
    for (const bool tied : {false, true}) {
      INFO(noiseFeatures, " noise features, tied: ", tied);
      Dataset data = overlapping(noiseFeatures, 600, noiseFeatures, tied);
      for (int row = 3; tied && row < data.rows(); row += 3) data.x.row(row) = data.x.row(0);
      for (const int k : {1, 6, 40}) checkAgainstBruteForce(data.x, sequence(data.rows()), k);
      checkAgainstBruteForce(data.x, rowsOf(data.y, kMinority), 500);
    }
  }
}

TEST_CASE("neighbours: outliers and unequal scales cost no exactness") {
  for (const int noiseFeatures : {0, 8}) {
    Dataset data = overlapping(2, 300, noiseFeatures);
    data.x.col(0) *= 1e-7;
    data.x.col(1) = data.x.col(1).array() * 1e-7 + 1e6;
    checkAgainstBruteForce(data.x, sequence(300), 4);
    data.x.row(14) *= 1e80;
    checkAgainstBruteForce(data.x, sequence(300), 4);

    const Rows members = sequence(200, 100);
    const NeighborLists lists = NeighborIndex(data.x, members).ofPoints(data.x.topRows(100), 3);
    for (int row = 0; row < 100; ++row) CHECK(lists.of(row)[2] == bruteForce(data.x, row, members, 3)[2]);
  }
}

TEST_CASE("neighbours: a growing index finds what brute force does") {
  for (const int noiseFeatures : {0, 5}) {
    const Dataset data = overlapping(3, 400, noiseFeatures, true);
    GrowingIndex index(data.x, {399});
    Rows members{399};
    for (int row = 0; row < 399; ++row) {
      CHECK(index.nearestTo(row) == bruteForce(data.x, row, members, 1)[0]);
      index.add(row);
      members.push_back(row);
    }
  }
}

TEST_CASE("neighbours: the farthest rows agree with brute force, with ties and repeats") {
  constexpr int kQueries = 2500;
  for (const int noiseFeatures : {0, 1, 15}) {
    for (const bool tied : {false, true}) {
      INFO(noiseFeatures, " noise features, tied: ", tied);
      Dataset data = overlapping(4, kQueries + 400, noiseFeatures, tied);
      for (int row = 3; tied && row < data.rows(); row += 3) data.x.row(row) = data.x.row(0);
      const Rows members = sequence(400, kQueries);
      const NeighborLists lists = farthestRows(data.x, members, data.x.topRows(kQueries), 3);
      for (int row = 0; row < kQueries; row += 37) {
        Rows expected = members;
        std::ranges::stable_sort(
            expected, {}, [&](int member) { return -(data.x.row(member) - data.x.row(row)).squaredNorm(); });
        expected.resize(3);
        CHECK(Rows(lists.of(row).begin(), lists.of(row).end()) == expected);
      }
    }
  }
}

TEST_CASE("sorting: the order is that of a stable sort, at any spread of values") {
  Random random(6);
  for (const int size : {0, 1, 20, 300, 5000}) {
    for (const double spread : {0.0, 1.0, 600.0}) {
      std::vector<double> values(size);
      for (double& value : values) {
        value = (random.below(3) - 1) * std::exp(spread * (random.below(size) * 1.0 / size - 0.5));
      }
      Rows expected = sequence(size);
      std::ranges::stable_sort(expected, {}, [&](int i) { return values[i]; });
      CHECK(sortedOrder(values) == expected);
    }
  }
}

}  // namespace skewlab
