#include "from_js.hpp"

#include <skewlab/data/checks.hpp>

#include "tables.hpp"

namespace skewlab::js {
namespace {

template <typename Container>
Container copyInto(Container target, const val& array) {
  val(emscripten::typed_memory_view(target.size(), target.data())).call<void>("set", array);
  return target;
}

int checkedLength(const char* name, const val& array) {
  const auto length = array["length"].as<double>();
  checkSize(name, length, 1);
  return static_cast<int>(length);
}

Edit editFrom(const val& edit) {
  Edit result{.label = edit["label"].as<Label>(), .index = edit["index"].as<int>()};
  if (const val to = edit["to"]; !to.isUndefined()) result.to.emplace(to[0].as<double>(), to[1].as<double>());
  return result;
}

}  // namespace

std::vector<val> itemsOf(const val& array) {
  return emscripten::vecFromJSArray<val>(array);
}

Options optionsFrom(const val& object) {
  Options options;
  for (const val& key : itemsOf(val::global("Object").call<val>("keys", object))) {
    const auto name = key.as<std::string>();
    const val value = object[key];
    if (value.isNumber()) {
      options.emplace_back(name, value.as<double>());
    } else if (value.isString()) {
      options.emplace_back(name, value.as<std::string>());
    } else {
      options.emplace_back(name, value.as<bool>());
    }
  }
  return options;
}

Vector vectorFrom(const char* name, const val& array) {
  return array.isUndefined() ? Vector() : copyInto(Vector(checkedLength(name, array)), array);
}

Labels labelsFrom(const char* name, const val& array) {
  return copyInto(Labels(checkedLength(name, array)), array);
}

Matrix matrixFrom(const char* name, const val& dataset) {
  const auto values = dataset["x"]["length"].as<double>();
  const auto features = dataset["features"].as<double>();
  checkLayout(name, values, features);
  return copyInto(Matrix(static_cast<int>(values / features), static_cast<int>(features)), dataset["x"]);
}

Dataset datasetFrom(const char* name, const val& dataset) {
  return {matrixFrom(name, dataset), labelsFrom(name, dataset["y"]), vectorFrom(name, dataset["weights"])};
}

std::vector<Sampler> samplersFrom(const val& array) {
  std::vector<Sampler> chain;
  for (const val& options : itemsOf(array)) chain.push_back(chooseSampler(optionsFrom(options)));
  return chain;
}

Scene sceneFrom(const val& scene) {
  Options seed = optionsFrom(scene["seed"]);
  Scene result{.seed = takeSeed(seed),
               .shape = std::nullopt,
               .split = chooseSplit(optionsFrom(scene["split"])),
               .samplers = samplersFrom(scene["samplers"]),
               .learner = chooseLearner(optionsFrom(scene["model"])),
               .decision = chooseDecision(optionsFrom(scene["decision"]))};
  if (const val id = scene["table"]; !id.isUndefined()) {
    result.table = chooseTableUse(keptTable(id.as<std::string>()), optionsFrom(scene["data"]));
  } else if (!scene["data"].isNull()) {
    result.shape = chooseShape(optionsFrom(scene["data"]));
  }
  for (const val& edit : itemsOf(scene["edits"])) result.edits.push_back(editFrom(edit));
  return result;
}

}  // namespace skewlab::js
