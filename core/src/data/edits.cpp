#include <array>
#include <skewlab/data/checks.hpp>
#include <skewlab/data/edits.hpp>
#include <utility>

namespace skewlab {

EditedData applyEdits(Dataset data, std::span<const Edit> edits, const Random& random) {
  Rows source;
  std::array<Rows, 2> rowAt;
  for (int row = 0; row < data.rows(); ++row) {
    source.push_back(count(rowAt[data.y[row]]));
    rowAt[data.y[row]].push_back(row);
  }
  if (edits.empty()) return {std::move(data), std::move(source)};

  Rows erased;
  data.x.conservativeResize(data.rows() + count(edits), Eigen::NoChange);
  for (int i = 0; i < count(edits); ++i) {
    const auto& [label, index, to] = edits[i];
    if (index < 0 && to) {
      auto added = data.x.row(count(data.y));
      Random noise = random.fork(i);
      for (double& value : added) value = noise.normalPair()[0];
      added.head<2>() = *to;
      data.y.push_back(label);
      source.push_back(-1 - i);
    } else if (index >= 0 && index < count(rowAt[label])) {
      if (to) {
        data.x.row(rowAt[label][index]).head<2>() = *to;
      } else {
        erased.push_back(rowAt[label][index]);
      }
    }
  }

  const Rows kept = allExcept(count(data.y), erased);
  EditedData edited{.data = select(data, kept)};
  for (const int row : kept) edited.source.push_back(source[row]);
  checkFeatures("The edited data", edited.data.x);
  return edited;
}

}  // namespace skewlab
