// Coded categories as features that are plain numbers.
#pragma once

#include <skewlab/data/dataset.hpp>

namespace skewlab {

/// Where a category's level went. A column of numbers has the level -1.
struct OneHotFeature {
  int column;
  int level;

  template <typename Row>
  double of(const Row& row, double height = 1) const {
    return level < 0 ? row[column] : height * static_cast<double>(row[column] == level);
  }
};

/// In the place of each category, one feature a level.
std::vector<OneHotFeature> oneHotFeatures(const Levels& levels);

/// A feature is `height` in the rows of its level, and else 0. Throws if the result would be too large.
Matrix oneHot(const Matrix& x, std::span<const OneHotFeature> features, double height = 1);

}  // namespace skewlab
