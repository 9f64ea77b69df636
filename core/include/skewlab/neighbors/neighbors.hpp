// Exact Euclidean neighbours. Equal distances go to the lower row.
#pragma once

#include <memory>
#include <skewlab/data/dataset.hpp>
#include <skewlab/data/note.hpp>

namespace skewlab {

/// The same number of rows for each query, nearest first.
struct NeighborLists {
  int k = 0;
  Rows rows;

  std::span<const int> of(int query) const { return std::span(rows).subspan(1UL * query * k, k); }
  /// The lists of some of the queries.
  NeighborLists only(std::span<const int> queries) const;
};

/// Notes it when there were rows for only `used` of the neighbours that the parameter `name` asked for.
void noteShortLists(const char* name, int asked, int used, Notes& notes);

class Searcher;

/// Searches some rows of a table. A list is shorter than asked when there are too few members.
/// One thread at a time may search.
class NeighborIndex {
 public:
  /// `members` are in increasing order, and not empty. `x` must outlive any call of `ofMembers`.
  NeighborIndex(const Matrix& x, Rows members);
  ~NeighborIndex();

  /// For members. Each is left out of its own list by row number, so its duplicates still count.
  NeighborLists ofMembers(std::span<const int> rows, int k);
  /// For points that are not members.
  NeighborLists ofPoints(const Matrix& points, int k);

 private:
  NeighborLists search(const Matrix& points, std::span<const int> excluded, int k);

  const Matrix& x_;
  int size_;
  std::unique_ptr<Searcher> searcher_;
};

/// A set of rows that can grow between searches.
class GrowingIndex {
 public:
  /// As for NeighborIndex.
  GrowingIndex(const Matrix& x, const Rows& members);
  ~GrowingIndex();

  void add(int row);
  /// The member nearest to a row that is not one.
  int nearestTo(int row);

 private:
  struct Part;

  const Matrix& x_;
  std::vector<Part> parts_;
  Rows recent_;
};

/// For each point, the k members that are farthest from it, farthest first.
NeighborLists farthestRows(const Matrix& x, const Rows& members, const Matrix& points, int k);

/// For each point, its mean distance to the rows in its list.
std::vector<double> meanDistances(const Matrix& x, const Matrix& points, const NeighborLists& lists);

}  // namespace skewlab
