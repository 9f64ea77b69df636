#pragma once

#include <memory>
#include <skewlab/data/dataset.hpp>
#include <skewlab/data/value.hpp>
#include <skewlab/metrics/confusion.hpp>

namespace skewlab {

/// The confusion matrix at every threshold that makes a difference. A row is flagged when its score
/// is at or above the threshold. Cut 0 flags nothing; each later cut adds the rows of one score.
/// Copies share their data.
class Ranking {
 public:
  /// Throws an Error unless both classes are there and every score is finite. Rows of weight 0 are ignored.
  Ranking(const Labels& y, const Vector& scores, const Vector& weights = {});

  int cuts() const { return count(*cuts_); }
  /// Infinity at cut 0, then falling.
  double threshold(int cut) const { return (*cuts_)[cut].threshold; }
  Confusion at(int cut) const {
    const Cut& here = (*cuts_)[cut];
    const Cut& all = cuts_->back();
    return {here.minority * minorityScale_, here.majority * majorityScale_,
            (all.minority - here.minority) * minorityScale_, (all.majority - here.majority) * majorityScale_};
  }
  /// The cut that flags the same rows as this threshold.
  int cutAt(double threshold) const;
  Confusion flagging(double threshold) const { return at(cutAt(threshold)); }

  /// The same scores, with the classes weighted to this prevalence and the weights adding up to `total`.
  Ranking weightedTo(double prevalence, double total) const;
  /// For some of the rows of `whole`: each class is scaled as it is there.
  Ranking weightedLike(const Ranking& whole) const;
  /// What the weights of a class's rows have been multiplied by.
  double scaleOf(Label label) const { return label == kMinority ? minorityScale_ : majorityScale_; }

 private:
  struct Cut {
    double threshold;
    double minority;
    double majority;
  };

  std::shared_ptr<const std::vector<Cut>> cuts_;
  double minorityScale_ = 1;
  double majorityScale_ = 1;
};

}  // namespace skewlab
