#include <algorithm>
#include <skewlab/data/folds.hpp>

namespace skewlab {

Parameter foldCount(int initial) {
  return integer("folds", initial, {3, kMaxFolds}, {});
}

Settings chooseSplit(const Options& options) {
  static const Parameters parameters{choice("by", {"folds"}), foldCount(5)};
  return {"split", parameters, options};
}

std::vector<Rows> stratifiedFolds(const Labels& y, int folds, Random random) {
  folds = std::min({folds, countOf(y, kMinority), countOf(y, kMajority)});
  if (folds < 1) return {};
  std::vector<int> foldOf(y.size());
  int dealt = 0;
  for (const Label label : {kMinority, kMajority}) {
    Rows rows = rowsOf(y, label);
    random.shuffleFront(rows, count(rows));
    for (const int row : rows) foldOf[row] = dealt++ % folds;
  }
  std::vector<Rows> result(folds);
  for (int row = 0; row < count(y); ++row) result[foldOf[row]].push_back(row);
  return result;
}

}  // namespace skewlab
