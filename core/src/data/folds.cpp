#include <algorithm>
#include <array>
#include <skewlab/data/folds.hpp>
#include <skewlab/data/sorting.hpp>

namespace skewlab {

Parameter foldCount(int initial) {
  return integer("folds", initial, {3, kMaxFolds}, {});
}

Settings chooseSplit(const Options& options) {
  static const Parameters parameters{choice("by", {"auto", "folds", "group", "time"}), foldCount(5)};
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

std::vector<Rows> groupedFolds(const Labels& y, const Rows& groups, int folds, Random random) {
  using Counts = std::array<int, 2>;
  std::vector<Counts> sizes(std::ranges::max(groups) + 1);
  for (int row = 0; row < count(y); ++row) ++sizes[groups[row]][y[row]];
  Rows shuffled = sequence(count(sizes));
  random.shuffleFront(shuffled, count(shuffled));
  // The groups with most of the minority go first, so that the smaller ones can even the folds out.
  std::vector<double> urgency;
  for (const int group : shuffled) urgency.push_back(-sizes[group][kMinority]);
  const Rows order = sortedOrder(urgency);

  for (; folds > 0; --folds) {
    std::vector<Counts> held(folds);
    Rows foldOf(sizes.size());
    for (const int place : order) {
      const int group = shuffled[place];
      const Label needed = sizes[group][kMinority] > 0 ? kMinority : kMajority;
      const auto neediest = std::ranges::min_element(
          held, {}, [&](const Counts& fold) { return std::pair(fold[needed], fold[1 - needed]); });
      for (const Label label : {kMajority, kMinority}) (*neediest)[label] += sizes[group][label];
      foldOf[group] = static_cast<int>(neediest - held.begin());
    }
    if (std::ranges::any_of(held, [](const Counts& fold) { return std::ranges::min(fold) == 0; })) continue;
    std::vector<Rows> result(folds);
    for (int row = 0; row < count(y); ++row) result[foldOf[groups[row]]].push_back(row);
    return result;
  }
  return {};
}

Dataset sampleOfEachClass(const Dataset& data, int most, Random& random) {
  Rows chosen;
  std::array<double, 2> standsFor{};
  for (const Label label : {kMajority, kMinority}) {
    Rows rows = rowsOf(data.y, label);
    const int size = std::min(most, count(rows));
    random.shuffleFront(rows, size);
    chosen.insert(chosen.end(), rows.begin(), rows.begin() + size);
    standsFor[label] = 1.0 * count(rows) / size;
  }
  Dataset sample = select(data, chosen);
  if (sample.weights.size() == 0) sample.weights = Vector::Ones(sample.rows());
  for (int row = 0; row < sample.rows(); ++row) sample.weights[row] *= standsFor[sample.y[row]];
  return sample;
}

}  // namespace skewlab
