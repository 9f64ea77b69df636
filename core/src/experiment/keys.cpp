#include "keys.hpp"

#include <array>
#include <bit>

namespace skewlab {
namespace {

/// Every bit counts: a number's text would be rounded.
void add(std::string& key, const Value& value) {
  if (value.isNumber()) {
    const auto bytes = std::bit_cast<std::array<char, sizeof(double)>>(value.number());
    key.append(bytes.data(), bytes.size());
  } else {
    key += value.text() + ';';
  }
}

template <typename Function>
void add(std::string& key, const Method<Function>& method) {
  add(key, method.entry->id);
  for (const Field& field : method.settings.fields()) add(key, field.value);
}

}  // namespace

std::string populationKey(const Scene& scene) {
  std::string key;
  add(key, scene.seed);
  if (!scene.shape) return key;
  add(key, scene.shape->entry->id);
  for (const Field& field : scene.shape->settings.fields()) {
    if (field.name != "points" && field.name != "prevalence") add(key, field.value);
  }
  return key;
}

std::string trainingKey(const Scene& scene) {
  std::string key = populationKey(scene);
  if (scene.shape) add(key, *scene.shape);
  add(key, scene.table ? scene.table->table->serial : 0);
  add(key, scene.edits.size());
  for (const auto& [label, index, to] : scene.edits) {
    add(key, label);
    add(key, index);
    add(key, to.has_value());
    for (const double coordinate : to.value_or(Eigen::Vector2d::Zero())) add(key, coordinate);
  }
  return key;
}

std::string resamplingKey(const Pipeline& pipeline) {
  std::string key;
  add(key, pipeline.seed);
  add(key, pipeline.encodes);
  add(key, pipeline.samplers.size());
  for (const Sampler& sampler : pipeline.samplers) add(key, sampler);
  return key;
}

std::string pipelineKey(const Pipeline& pipeline) {
  std::string key = resamplingKey(pipeline);
  add(key, pipeline.scoreColumn.value_or(-1));
  add(key, pipeline.learner);
  return key;
}

std::string scoresKey(const Scene& scene) {
  std::string key = trainingKey(scene) + pipelineKey(Pipeline(scene));
  for (const Field& field : scene.split.fields()) add(key, field.value);
  return key;
}

std::string decisionKey(const Scene& scene, std::initializer_list<const char*> names) {
  std::string key = scoresKey(scene);
  for (const char* name : names) {
    if (const Value* value = find(scene.decision.fields(), name)) add(key, *value);
  }
  return key;
}

std::string planeKey(const Scene& scene, int features) {
  std::string key;
  add(key, features);
  if (!scene.table) return key;
  add(key, scene.table->table->serial);
  add(key, scene.table->components);
  for (const int feature : scene.table->axes) add(key, feature);
  return key;
}

}  // namespace skewlab
