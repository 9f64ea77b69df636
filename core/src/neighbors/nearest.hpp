#pragma once

#include <algorithm>
#include <limits>
#include <skewlab/data/dataset.hpp>

namespace skewlab {

/// The k best candidates so far, ordered by squared distance and then by row.
class Nearest {
 public:
  explicit Nearest(int k) : distances_(k), rows_(k) {}

  void reset(int excludedRow) {
    std::ranges::fill(distances_, std::numeric_limits<double>::infinity());
    excluded_ = excludedRow;
  }

  /// Nothing farther can enter.
  double reach() const { return distances_.back(); }
  const Rows& rows() const { return rows_; }

  /// False if the candidate is worse than all k.
  bool offer(double distance, int row) {
    const auto beats = [&](int i) {
      return distance < distances_[i] || (distance == distances_[i] && row < rows_[i]);
    };
    int at = count(rows_) - 1;
    if (!beats(at)) return false;
    if (row == excluded_) return true;
    for (; at > 0 && beats(at - 1); --at) {
      distances_[at] = distances_[at - 1];
      rows_[at] = rows_[at - 1];
    }
    distances_[at] = distance;
    rows_[at] = row;
    return true;
  }

 private:
  std::vector<double> distances_;
  Rows rows_;
  int excluded_ = -1;
};

}  // namespace skewlab
