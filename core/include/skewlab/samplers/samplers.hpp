#pragma once

#include <skewlab/data/note.hpp>
#include <skewlab/data/parameters.hpp>
#include <skewlab/data/random.hpp>
#include <skewlab/samplers/record.hpp>

namespace skewlab {

/// What a sampler decides. It touches no data: `resample` adds the children, and drops the rows
/// that a stage with Effect::remove visits.
struct Plan {
  std::vector<Stage> stages;
  std::vector<Child> children;
  Notes notes;
};

using SamplerFunction = Plan(const Dataset& data, const Settings& settings, Random random);
using Sampler = Method<SamplerFunction>;

/// The minority count over the majority count that is wanted afterwards.
Parameter ratioParameter();

const std::vector<Entry<SamplerFunction>>& samplers();
/// From options such as {method: "smote", k: 3}.
Sampler chooseSampler(Options options);

}  // namespace skewlab
