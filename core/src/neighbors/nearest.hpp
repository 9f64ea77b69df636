#pragma once

#include <algorithm>
#include <limits>
#include <skewlab/data/dataset.hpp>

namespace skewlab {

/// Always summed in this order, so that every search rounds, and so breaks ties, in the same way.
inline double squaredDistance(const double* a, const double* b, int features) {
  double sum = 0;
  for (int feature = 0; feature < features; ++feature) {
    sum += (a[feature] - b[feature]) * (a[feature] - b[feature]);
  }
  return sum;
}

/// The k best candidates so far, ordered by squared distance and then by row.
class Nearest {
 public:
  explicit Nearest(int k) : best_(k) {}

  void reset(int excludedRow = -1) {
    reach_ = std::numeric_limits<double>::infinity();
    size_ = 0;
    excluded_ = excludedRow;
  }

  /// Nothing farther can enter.
  double reach() const { return reach_; }
  int row(int place) const { return best_[place].row; }

  /// False if the candidate is worse than all k.
  bool offer(double distance, int row) {
    if (distance > reach_) return false;
    if (row == excluded_) return true;
    Candidate* const best = best_.data();
    const auto beats = [&](int i) {
      return distance < best[i].distance || (distance == best[i].distance && row < best[i].row);
    };
    const int k = count(best_);
    if (size_ == k && !beats(k - 1)) return false;
    size_ = std::min(size_ + 1, k);
    int at = size_ - 1;
    for (; at > 0 && beats(at - 1); --at) best[at] = best[at - 1];
    best[at] = {distance, row};
    if (size_ == k) reach_ = best[k - 1].distance;
    return true;
  }

 private:
  struct Candidate {
    double distance;
    int row;
  };

  std::vector<Candidate> best_;
  double reach_ = 0;
  int size_ = 0;
  int excluded_ = -1;
};

}  // namespace skewlab
