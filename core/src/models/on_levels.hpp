#pragma once

#include <skewlab/data/one_hot.hpp>
#include <skewlab/models/models.hpp>

namespace skewlab {

/// A model that learned from these features, as one that takes coded categories. Its explanations
/// speak of columns, and a question about a category has its `level`.
std::unique_ptr<Model> onLevels(std::unique_ptr<Model> model, std::vector<OneHotFeature> features);

}  // namespace skewlab
