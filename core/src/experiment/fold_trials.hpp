#pragma once

#include <skewlab/experiment/tournament.hpp>

namespace skewlab {

/// Fills in a trial for each of the scenes, which differ only in their models and decisions, on one
/// fold. Its rows take no part in scaling, resampling, training or tuning.
void tryOnFold(const Dataset& data, const std::vector<Rows>& folds, int fold, std::span<const Scene> scenes,
               std::span<Trial> trials);

}  // namespace skewlab
