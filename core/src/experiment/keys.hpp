// A key is equal for two scenes exactly when the parts that it covers are.
#pragma once

#include <skewlab/experiment/pipeline.hpp>

namespace skewlab {

/// The seed and the densities, but not the counts.
std::string populationKey(const Scene& scene);
std::string trainingKey(const Scene& scene);
std::string resamplingKey(const Pipeline& pipeline);
std::string pipelineKey(const Pipeline& pipeline);
/// What the scores of held-out rows depend on.
std::string scoresKey(const Scene& scene);
/// That, and these settings of the decision.
std::string decisionKey(const Scene& scene, std::initializer_list<const char*> names);
std::string planeKey(const Scene& scene, int features);

}  // namespace skewlab
