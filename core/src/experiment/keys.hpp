// A key is equal for two scenes exactly when the parts that it covers are.
#pragma once

#include <skewlab/experiment/scene.hpp>

namespace skewlab {

/// The seed and the densities, but not the counts.
std::string populationKey(const Scene& scene);
std::string trainingKey(const Scene& scene);
std::string historyKey(const Scene& scene);
std::string modelKey(const Scene& scene);
/// The model and these settings of the decision.
std::string decisionKey(const Scene& scene, std::initializer_list<const char*> names);
std::string planeKey(const Scene& scene, int features);

}  // namespace skewlab
