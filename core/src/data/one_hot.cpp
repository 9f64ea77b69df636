#include <skewlab/data/checks.hpp>
#include <skewlab/data/note.hpp>
#include <skewlab/data/one_hot.hpp>

namespace skewlab {

std::vector<OneHotFeature> oneHotFeatures(const Levels& levels) {
  std::vector<OneHotFeature> features;
  for (int column = 0; column < count(levels); ++column) {
    if (levels[column] == 0) features.push_back({column, -1});
    for (int level = 0; level < levels[column]; ++level) features.push_back({column, level});
  }
  return features;
}

Matrix oneHot(const Matrix& x, std::span<const OneHotFeature> features, double height) {
  if (count(features) > kMaxOneHotFeatures ||
      1.0 * count(features) * static_cast<double>(x.rows()) > kMaxOneHotValues) {
    fail("too-many-levels",
         "With one feature for each level, {rows} rows would have {features} features. The limits are "
         "{maxFeatures} features and {maxValues} values in all. Leave out a category with many levels.",
         {{"rows", x.rows()},
          {"features", count(features)},
          {"maxFeatures", kMaxOneHotFeatures},
          {"maxValues", kMaxOneHotValues}});
  }
  Matrix wide(x.rows(), count(features));
  for (int row = 0; row < x.rows(); ++row) {
    for (int i = 0; i < count(features); ++i) wide(row, i) = features[i].of(x.row(row), height);
  }
  return wide;
}

}  // namespace skewlab
