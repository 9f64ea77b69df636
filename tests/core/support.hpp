#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <skewlab/data/shapes.hpp>
#include <skewlab/models/models.hpp>
#include <skewlab/samplers/resample.hpp>

namespace skewlab {

inline Dataset drawn(const Options& options, int seed = 1) {
  return generate(chooseShape(options), Random(seed));
}

/// Overlapping classes. With `tied`, the values are whole numbers, so rows repeat, also across classes.
inline Dataset overlapping(int seed, int points = 120, int noiseFeatures = 0, bool tied = false) {
  Dataset data = drawn(
      {{"points", points}, {"prevalence", 0.2}, {"overlap", 0.7}, {"noiseFeatures", noiseFeatures}}, seed);
  if (tied) data.x = data.x.array().round();
  return data;
}

/// Rows of one feature.
inline Dataset line(const std::vector<double>& values, const Labels& y) {
  return {Eigen::Map<const Matrix>(values.data(), count(values), 1), y};
}

inline History resampled(const Dataset& data, const Options& options, int seed = 1) {
  return resample(data, std::vector{chooseSampler(options)}, Random(seed));
}

inline bool has(const Notes& notes, std::string_view code) {
  return std::ranges::find(notes, code, &Note::code) != notes.end();
}

/// The k nearest of `members` to a row, by sorting them all.
inline Rows bruteForce(const Matrix& x, int row, Rows members, int k) {
  std::erase(members, row);
  std::vector<std::pair<double, int>> all;
  for (const int member : members) {
    double sum = 0;
    for (int i = 0; i < x.cols(); ++i) sum += (x(row, i) - x(member, i)) * (x(row, i) - x(member, i));
    all.emplace_back(sum, member);
  }
  std::ranges::sort(all);
  Rows nearest;
  for (int i = 0; i < std::min(k, count(all)); ++i) nearest.push_back(all[i].second);
  return nearest;
}

}  // namespace skewlab
