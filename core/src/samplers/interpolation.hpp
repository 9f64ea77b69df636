// What SMOTE and its relatives have in common. They differ in who gets how many children.
#pragma once

#include <skewlab/samplers/samplers.hpp>

namespace skewlab {

/// Throws unless there are two minority rows to interpolate between.
void requireTwoMinority(const Rows& minority);

/// `total` split among `parents`, give or take one. A larger total only adds to the shares.
std::vector<int> evenShares(int total, int parents, Random random);

/// `total` split in proportion to whole numbers, by largest remainder. Equal remainders go to the first.
std::vector<int> proportionalShares(int total, const std::vector<double>& weights);

/// Gives parents[i] shares[i] children, each on the segment to one of its `neighbors`.
void interpolate(const Dataset& data, const Rows& parents, const std::vector<int>& shares,
                 NeighborLists neighbors, const Random& random, Plan& plan);

}  // namespace skewlab
