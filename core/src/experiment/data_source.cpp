#include <algorithm>
#include <skewlab/data/folds.hpp>
#include <skewlab/experiment/data_source.hpp>
#include <utility>

namespace skewlab {
namespace {

void requireRows(const Labels& y, int least) {
  const int minority = countOf(y, kMinority);
  const int majority = count(y) - minority;
  if (std::min(minority, majority) >= least) return;
  fail("too-few-for-folds",
       "Cross-validation needs {least} rows of each class, and there are {minority} minority and "
       "{majority} majority.",
       {{"least", least}, {"minority", minority}, {"majority", majority}});
}

}  // namespace

StratifiedFolds::StratifiedFolds(Sample all, int wanted, int leastRows, const Random& random)
    : all_(std::move(all)), wanted_(wanted) {
  requireRows(all_.whole->y, leastRows);
  folds_ = stratifiedFolds(all_.whole->y, wanted, random);
  all_.key += std::to_string(count(folds_));
}

Sample StratifiedFolds::fold(int number) const {
  return {all_.whole, folds_[number], all_.key + " fold " + std::to_string(number)};
}

Sample StratifiedFolds::allBut(int first, int second) const {
  Rows heldOut = folds_[first];
  heldOut.insert(heldOut.end(), folds_[second].begin(), folds_[second].end());
  return {all_.whole, allExcept(all_.whole->rows(), heldOut),
          all_.key + " without " + std::to_string(first) + ' ' + std::to_string(second)};
}

std::vector<Split> StratifiedFolds::splits() const {
  std::vector<Split> splits(folds_.size());
  for (int number = 0; number < count(folds_); ++number) {
    splits[number] = {allBut(number, number), fold(number), number};
  }
  return splits;
}

std::vector<Split> StratifiedFolds::innerSplits() const {
  requireRows(all_.whole->y, 2);
  std::vector<Split> splits;
  // One model, trained without a pair of folds, validates each of them for the other.
  for (int a = 0; a < count(folds_); ++a) {
    for (int b = 0; b < a; ++b) {
      splits.push_back({allBut(a, b), fold(b), a});
      splits.push_back({splits.back().train, fold(a), b});
    }
  }
  return splits;
}

Notes StratifiedFolds::notes() const {
  if (count(folds_) == wanted_) return {};
  return {{"few-folds",
           "A class has only {used} rows, so there are {used} folds and not {asked}.",
           {{"used", count(folds_)}, {"asked", wanted_}}}};
}

}  // namespace skewlab
