// Scenes that differ from another in one respect.
#pragma once

#include <skewlab/experiment/scene.hpp>

namespace skewlab {

/// The options that choose this method again. `key` names its id, as in {model: "knn"}.
template <typename Function>
Options optionsOf(const Method<Function>& method, const char* key) {
  Options options = method.settings.fields();
  options.emplace(options.begin(), key, method.entry->id);
  return options;
}

/// What the scene's treatment is compared with.
Scene withoutResampling(Scene scene);

/// The same model without resampling, and with this class weight.
Scene untreated(const Scene& scene, const Value& classWeight);

/// The same stakes and deployment under another rule, such as {rule: "manual", threshold: 0.1}.
Scene withRule(Scene scene, Options rule);

/// The scene itself if its rule is tuned, else tuned for F1.
Scene tuned(const Scene& scene);

/// The scene with other luck: fresh samples, or other folds. Repeat 0 is the scene itself.
Scene repeated(Scene scene, int repeat);

}  // namespace skewlab
