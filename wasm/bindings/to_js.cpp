#include "to_js.hpp"

namespace skewlab::js {

val extend(val target, std::initializer_list<Property> properties) {
  for (const auto& [key, value] : properties) target.set(key, value);
  return target;
}

val object(std::initializer_list<Property> properties) {
  return extend(val::object(), properties);
}

val Converter<Value>::from(const Value& value) {
  if (value.isNumber()) return val(value.number());
  return value.isFlag() ? val(value.flag()) : val(value.word());
}

val Converter<Fields>::from(const Fields& value) {
  val result = val::object();
  for (const Field& field : value) result.set(field.name, toJs(field.value));
  return result;
}

val Converter<Note>::from(const Note& value) {
  return extend(toJs(value.details), {{"code", value.code}, {"message", value.message}});
}

val Converter<Vector>::from(const Vector& value) {
  return typedArray(value.data(), value.size());
}

val Converter<Matrix>::from(const Matrix& value) {
  return typedArray(value.data(), value.size());
}

val Converter<Dataset>::from(const Dataset& value) {
  val result = object({{"x", value.x}, {"y", value.y}, {"features", value.features()}});
  if (value.weights.size() > 0) result.set("weights", toJs(value.weights));
  return result;
}

}  // namespace skewlab::js
