#pragma once

#include <skewlab/data/dataset.hpp>
#include <skewlab/data/parameters.hpp>
#include <skewlab/data/random.hpp>

namespace skewlab {

inline constexpr int kMaxFolds = 20;

Parameter foldCount(int initial);
/// How fixed data is split, from options such as {by: "time", folds: 10}.
Settings chooseSplit(const Options& options);

/// Deals the rows into disjoint folds, each in increasing order. Every fold gets the same share of
/// each class, give or take a row. There are fewer than `folds` if a class is too small to reach them all.
std::vector<Rows> stratifiedFolds(const Labels& y, int folds, Random random);

/// The same, with each group in one fold, and the minority as even as the groups allow. Every fold has
/// both classes, and there are fewer than `folds` if that takes it.
std::vector<Rows> groupedFolds(const Labels& y, const Rows& groups, int folds, Random random);

/// At most `most` rows of each class, weighted to stand for all of them.
Dataset sampleOfEachClass(const Dataset& data, int most, Random& random);

}  // namespace skewlab
