#pragma once

#include <skewlab/experiment/data_source.hpp>

namespace skewlab {

/// Consecutive blocks of time, each tested by a model of the rows before it. The first is never tested.
/// Equal times stay together, and a row whose time is NaN takes no part.
class TimeBlocks final : public DataSource {
 public:
  /// The blocks have equal rows or, where one would then lack a class, equal minority rows. Failing that,
  /// fewer than `wanted` are tested. Throws if none can be.
  TimeBlocks(Sample all, const Vector& times, int wanted);

  std::vector<Split> splits() const override;
  /// The blocks that were tested before the outer one. The first has the two halves of its past.
  std::vector<Split> innerSplits() const override;
  Notes notes() const override;

 private:
  Split testing(int piece, int number) const;

  Sample all_;
  int wanted_;
  /// The rows that have a time, earliest first.
  Rows order_;
  /// Where in `order_` each half of the first block ends, and then each later block.
  Rows ends_;
};

}  // namespace skewlab
