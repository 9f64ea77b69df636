#include <skewlab/experiment/variants.hpp>

namespace skewlab {

Scene untreated(const Scene& scene, const Value& classWeight) {
  Options options = optionsOf(scene.learner, "model");
  for (Field& option : options) {
    if (option.name == "classWeight") option.value = classWeight;
  }
  Scene result = withoutResampling(scene);
  result.learner = chooseLearner(options);
  return result;
}

Scene repeated(Scene scene, int repeat) {
  // Adding to the seed would make the repeats of seeds 1 and 2 nearly all the same.
  if (repeat > 0) scene.seed = Random(scene.seed).fork("repeats").fork(repeat).below(INT32_MAX);
  return scene;
}

}  // namespace skewlab
