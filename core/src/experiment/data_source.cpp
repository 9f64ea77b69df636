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

Folds::Folds(Sample all, const Rows& groups, int wanted, bool trains, const Random& random)
    : all_(std::move(all)), wanted_(wanted), grouped_(!groups.empty()) {
  // With fewer in a class, tuning inside a fold would be left with one row of it to learn from.
  constexpr int kLeastRowsToLearnFrom = 4;
  // One to test, one to tune on and one to learn from.
  constexpr int kLeastFolds = 3;
  const Labels& y = all_.whole->y;
  requireRows(y, trains ? kLeastRowsToLearnFrom : 1);
  folds_ = grouped_ ? groupedFolds(y, groups, wanted, random) : stratifiedFolds(y, wanted, random);
  if (trains && count(folds_) < kLeastFolds) {
    fail("too-few-groups",
         "A split by group needs {least} folds that each have both classes, and the groups allow {used}.",
         {{"least", kLeastFolds}, {"used", count(folds_)}});
  }
  all_.key += std::to_string(count(folds_)) + (grouped_ ? " grouped" : "");
}

Sample Folds::fold(int number) const {
  return {all_.whole, folds_[number], all_.key + " fold " + std::to_string(number)};
}

Sample Folds::allBut(int first, int second) const {
  Rows heldOut = folds_[first];
  heldOut.insert(heldOut.end(), folds_[second].begin(), folds_[second].end());
  return {all_.whole, allExcept(all_.whole->rows(), heldOut),
          all_.key + " without " + std::to_string(first) + ' ' + std::to_string(second)};
}

std::vector<Split> Folds::splits() const {
  std::vector<Split> splits(folds_.size());
  for (int number = 0; number < count(folds_); ++number) {
    splits[number] = {allBut(number, number), fold(number), number};
  }
  return splits;
}

std::vector<Split> Folds::innerSplits() const {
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

Notes Folds::notes() const {
  if (count(folds_) == wanted_) return {};
  if (grouped_) {
    return {{"few-groups",
             "Too few groups have each class, so there are {used} folds and not {asked}.",
             {{"used", count(folds_)}, {"asked", wanted_}}}};
  }
  return {{"few-folds",
           "A class has only {used} rows, so there are {used} folds and not {asked}.",
           {{"used", count(folds_)}, {"asked", wanted_}}}};
}

}  // namespace skewlab
