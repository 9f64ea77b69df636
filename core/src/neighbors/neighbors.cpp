#include <algorithm>
#include <cmath>
#include <skewlab/data/checks.hpp>
#include <skewlab/data/note.hpp>
#include <skewlab/neighbors/neighbors.hpp>
#include <utility>

#include "searcher.hpp"

namespace skewlab {
namespace {

/// A tree pays off once the members far outnumber the corners of the space.
std::unique_ptr<Searcher> searcherOf(const Matrix& x, Rows members) {
  const bool sparse = x.cols() > 3 && count(members) < std::ldexp(1, static_cast<int>(x.cols()) + 8);
  return sparse ? scan(x, std::move(members)) : kdTree(x, std::move(members));
}

/// Strip by strip across the first two features. Searches that follow each other then take the same
/// turns through a tree, and find them in the cache.
Rows sweepOrder(const Matrix& points) {
  const int size = static_cast<int>(points.rows());
  if (size < 500 || points.cols() < 2) return sequence(size);
  const int side = static_cast<int>(std::sqrt(size / 2));
  Rows cells(size, 0);
  for (const int feature : {0, 1}) {
    const double least = points.col(feature).minCoeff();
    const double perUnit = (side - 1) / std::max(points.col(feature).maxCoeff() - least, 1e-100);
    for (int i = 0; i < size; ++i) {
      cells[i] = cells[i] * side + static_cast<int>((points(i, feature) - least) * perUnit);
    }
  }
  Rows next(side * side + 1, 0);
  for (const int cell : cells) ++next[cell + 1];
  for (int cell = 1; cell < count(next); ++cell) next[cell] += next[cell - 1];
  Rows order(size);
  for (int i = 0; i < size; ++i) order[next[cells[i]]++] = i;
  return order;
}

}  // namespace

NeighborLists blankLists(Eigen::Index queries, int k) {
  if (queries > kMaxValues / k) {
    fail("too-many-neighbors", "{k} neighbours for each of {rows} rows pass the limit of {limit} in all.",
         {{"k", k}, {"rows", queries}, {"limit", kMaxValues}});
  }
  return {.k = k, .rows = Rows(queries * k)};
}

void noteShortLists(const char* name, int asked, int used, Notes& notes) {
  if (used == asked) return;
  notes.push_back({"few-neighbors",
                   "There are too few rows for {name} = {asked}, so {used} were used.",
                   {{"name", name}, {"asked", asked}, {"used", used}}});
}

NeighborLists NeighborLists::only(std::span<const int> queries) const {
  NeighborLists lists{.k = k, .rows = Rows(queries.size() * k)};
  int filled = 0;
  for (const int query : queries) {
    for (const int row : of(query)) lists.rows[filled++] = row;
  }
  return lists;
}

NeighborIndex::NeighborIndex(const Matrix& x, Rows members)
    : x_(x), size_(count(members)), searcher_(searcherOf(x, std::move(members))) {}

NeighborIndex::~NeighborIndex() = default;

NeighborLists NeighborIndex::ofMembers(std::span<const int> rows, int k) {
  return search(select(x_, rows), rows, std::min(k, size_ - 1));
}

NeighborLists NeighborIndex::ofPoints(const Matrix& points, int k) {
  return search(points, {}, std::min(k, size_));
}

NeighborLists NeighborIndex::search(const Matrix& points, std::span<const int> excluded, int k) {
  if (k <= 0) return {};
  NeighborLists lists = blankLists(points.rows(), k);
  Nearest nearest(k);
  for (const int query : sweepOrder(points)) {
    nearest.reset(excluded.empty() ? -1 : excluded[query]);
    searcher_->search(points.row(query).data(), nearest);
    for (int place = 0; place < k; ++place) lists.rows[query * k + place] = nearest.row(place);
  }
  return lists;
}

struct GrowingIndex::Part {
  Rows members;
  std::unique_ptr<Searcher> searcher;
};

GrowingIndex::GrowingIndex(const Matrix& x, const Rows& members) : x_(x) {
  parts_.push_back({members, searcherOf(x, members)});
}

GrowingIndex::~GrowingIndex() = default;

void GrowingIndex::add(int row) {
  constexpr int kMostRecent = 32;
  recent_.push_back(row);
  if (count(recent_) < kMostRecent) return;
  // Parts merge like the digits of a counter, so there are few, and a row is rebuilt a few times only.
  Rows members = std::exchange(recent_, {});
  for (; !parts_.empty() && parts_.back().members.size() <= 4 * members.size(); parts_.pop_back()) {
    members.insert(members.end(), parts_.back().members.begin(), parts_.back().members.end());
  }
  std::ranges::sort(members);
  parts_.push_back({members, searcherOf(x_, members)});
}

int GrowingIndex::nearestTo(int row) {
  const double* query = x_.row(row).data();
  Nearest nearest(1);
  nearest.reset();
  for (const Part& part : parts_) part.searcher->search(query, nearest);
  for (const int other : recent_) {
    nearest.offer(squaredDistance(query, x_.row(other).data(), static_cast<int>(x_.cols())), other);
  }
  return nearest.row(0);
}

std::vector<double> meanDistances(const Matrix& x, const Matrix& points, const NeighborLists& lists) {
  std::vector<double> means(points.rows());
  for (int query = 0; query < count(means); ++query) {
    for (const int row : lists.of(query)) {
      means[query] +=
          std::sqrt(squaredDistance(points.row(query).data(), x.row(row).data(), static_cast<int>(x.cols())));
    }
    means[query] /= lists.k;
  }
  return means;
}

}  // namespace skewlab
