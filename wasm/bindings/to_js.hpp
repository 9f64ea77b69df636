// C++ values as plain JavaScript objects. Arrays are copied, so no caller holds a view of our memory.
#pragma once

#include <emscripten/val.h>

#include <optional>
#include <skewlab/data/dataset.hpp>
#include <skewlab/data/note.hpp>

namespace skewlab::js {

using emscripten::val;

/// Specialised, with `static val from(const T&)`, for each struct that crosses.
template <typename T>
struct Converter;

template <typename T>
val toJs(const T& value) {
  if constexpr (std::is_arithmetic_v<T> || std::is_convertible_v<T, std::string> || std::same_as<T, val>) {
    return val(value);
  } else {
    return Converter<T>::from(value);
  }
}

/// A key with its converted value.
struct Property {
  template <typename T>
  Property(const char* key, const T& value) : key(key), value(toJs(value)) {}

  const char* key;
  val value;
};

val object(std::initializer_list<Property> properties);
/// Adds more properties to an object.
val extend(val target, std::initializer_list<Property> properties);

template <typename Number>
val typedArray(const Number* values, std::size_t size) {
  return val(emscripten::typed_memory_view(size, values)).call<val>("slice");
}

template <typename T>
struct Converter<std::vector<T>> {
  static val from(const std::vector<T>& items) {
    if constexpr (std::is_arithmetic_v<T>) {
      return typedArray(items.data(), items.size());
    } else {
      val array = val::array();
      for (int i = 0; i < count(items); ++i) array.set(i, toJs(items[i]));
      return array;
    }
  }
};

template <typename T>
struct Converter<std::optional<T>> {
  static val from(const std::optional<T>& value) { return value ? toJs(*value) : val::null(); }
};

/// An object of one typed array for each of these members, from a list of structs.
template <typename T>
val columnsOf(const std::vector<T>& items,
              std::initializer_list<std::pair<const char*, double T::*>> members) {
  val result = val::object();
  std::vector<double> column(items.size());
  for (const auto& [name, member] : members) {
    for (int i = 0; i < count(items); ++i) column[i] = items[i].*member;
    result.set(name, toJs(column));
  }
  return result;
}

/// Declares a Converter whose `from` is defined in a source file.
#define SKEWLAB_CONVERTS(Type)          \
  template <>                           \
  struct Converter<Type> {              \
    static val from(const Type& value); \
  }

SKEWLAB_CONVERTS(Value);
SKEWLAB_CONVERTS(Fields);
SKEWLAB_CONVERTS(Note);
SKEWLAB_CONVERTS(Vector);
SKEWLAB_CONVERTS(Matrix);
SKEWLAB_CONVERTS(Dataset);

}  // namespace skewlab::js
