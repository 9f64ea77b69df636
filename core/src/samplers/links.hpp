#pragma once

#include <skewlab/samplers/samplers.hpp>

namespace skewlab {

/// Finds the Tomek links among `members`, and removes their majority ends, or both ends.
/// `members` are in increasing order, and hold the whole minority.
void breakLinks(const Dataset& data, Rows members, bool bothEnds, Plan& plan);

}  // namespace skewlab
