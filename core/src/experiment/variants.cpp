#include <skewlab/experiment/variants.hpp>

namespace skewlab {

Scene withoutResampling(Scene scene) {
  scene.samplers.clear();
  if (scene.table && scene.table->scores) scene.table->scores = scene.table->baseline;
  return scene;
}

Scene untreated(const Scene& scene, const Value& classWeight) {
  Options options = optionsOf(scene.learner, "model");
  for (Field& option : options) {
    if (option.name == "classWeight") option.value = classWeight;
  }
  Scene result = withoutResampling(scene);
  result.learner = chooseLearner(options);
  return result;
}

Scene withRule(Scene scene, Options rule) {
  for (const Parameter& parameter : decisionParameters()) {
    if (!parameter.when && parameter.name != "rule")
      rule.emplace_back(parameter.name, scene.decision[parameter.name]);
  }
  scene.decision = chooseDecision(rule);
  return scene;
}

Scene tuned(const Scene& scene) {
  return isTuned(scene.decision) ? scene : withRule(scene, {{"rule", "f1"}});
}

Scene repeated(Scene scene, int repeat) {
  // Adding to the seed would make the repeats of seeds 1 and 2 nearly all the same.
  if (repeat > 0) scene.seed = Random(scene.seed).fork("repeats").fork(repeat).below(INT32_MAX);
  return scene;
}

}  // namespace skewlab
