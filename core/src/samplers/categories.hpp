// What lets every sampler work on categories. SMOTE-NC and SMOTE-N: Chawla, Bowyer, Hall and Kegelmeyer
// (2002), "SMOTE: Synthetic Minority Over-sampling Technique", section 6.
#pragma once

#include <skewlab/samplers/samplers.hpp>

namespace skewlab {

/// Rows of plain numbers whose Euclidean distances are those of SMOTE-NC or, with no numbers, SMOTE-N.
Dataset forDistances(const Dataset& data);

/// Gives each interpolated child the commonest levels among its parent's neighbours. The plan's
/// children are the last of `rows`.
void voteOnCategories(Dataset& rows, const Plan& plan, const Random& random);

}  // namespace skewlab
