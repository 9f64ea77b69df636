// The one vocabulary in which every sampler gives its reasons, and from which a page draws them.
#pragma once

#include <skewlab/data/dataset.hpp>
#include <skewlab/data/value.hpp>
#include <skewlab/neighbors/neighbors.hpp>

namespace skewlab {

/// A named list of rows, such as "danger".
struct Mark {
  std::string name;
  Rows rows;
};

/// A named number for each row that a stage visits.
struct Fact {
  std::string name;
  std::vector<double> values;
};

/// Rows that are treated as one, such as a cluster.
struct Group {
  Rows rows;
  std::vector<double> centre;
  int sizeAfter = 0;
};

/// What a stage does to the rows that it visits.
enum class Effect : std::uint8_t { inspect, keep, create, remove };

/// The id of the stage whose links are the rows that each parent's children are made with.
inline constexpr std::string_view kFindNeighbors = "find-neighbors";

/// One pass of a sampler. New rows are numbered on from the input's last row.
struct Stage {
  /// Names the caption.
  std::string id;
  Effect effect = Effect::inspect;
  /// The rows that it visits, in order.
  Rows order;
  /// For each visited row, the rows that decided its case.
  NeighborLists links;
  /// Whether a row's links are its nearest rows, so that a circle through the last one means something.
  bool linksAreNearest = false;
  std::vector<Fact> facts;
  std::vector<Mark> marks;
  std::vector<Group> groups;
  /// Numbers that hold for the whole stage.
  Fields values;
};

/// A new row, at x[parent] + gap (x[neighbor] - x[parent]). A copy has no neighbour.
struct Child {
  int parent = 0;
  int neighbor = -1;
  double gap = 0;
};

}  // namespace skewlab
