// Where splits come from. Nothing that evaluates a pipeline knows which kind of data it has.
#pragma once

#include <functional>
#include <skewlab/data/note.hpp>
#include <skewlab/data/random.hpp>
#include <skewlab/experiment/split.hpp>

namespace skewlab {

class DataSource {
 public:
  virtual ~DataSource() = default;

  /// No two of them test the same row.
  virtual std::vector<Split> splits() const = 0;
  /// For tuning: each has no row that its outer split tests. Those that train alike are adjacent.
  virtual std::vector<Split> innerSplits() const = 0;
  virtual Notes notes() const { return {}; }
};

/// Data with a known density, from which unseen rows can be drawn at will.
class FreshSamples final : public DataSource {
 public:
  /// Gives the sample of this name: "test" or "validation".
  using Draw = std::function<Sample(const char* name)>;

  FreshSamples(Sample training, Draw draw) : training_(std::move(training)), draw_(std::move(draw)) {}

  std::vector<Split> splits() const override { return {{training_, draw_("test")}}; }
  std::vector<Split> innerSplits() const override { return {{training_, draw_("validation")}}; }

 private:
  Sample training_;
  Draw draw_;
};

/// Fixed rows, each of which is tested once by a model of the other folds.
class Folds final : public DataSource {
 public:
  /// `all` is a whole dataset, whose key must also tell `random` apart. The folds are stratified, or keep
  /// each of `groups` whole if there are any. There are fewer than `wanted` if a class cannot reach them all.
  /// Throws if there are too few rows or groups to train on, unless nothing is to be trained.
  Folds(Sample all, const Rows& groups, int wanted, bool trains, const Random& random);

  std::vector<Split> splits() const override;
  /// Within each split, every other fold is validated by a model of the rest.
  std::vector<Split> innerSplits() const override;
  Notes notes() const override;

 private:
  Sample fold(int number) const;
  Sample allBut(int first, int second) const;

  Sample all_;
  int wanted_;
  bool grouped_;
  std::vector<Rows> folds_;
};

}  // namespace skewlab
