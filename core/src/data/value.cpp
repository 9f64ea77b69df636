#include <array>
#include <cmath>
#include <cstdio>
#include <skewlab/data/value.hpp>
#include <utility>

namespace skewlab {

Value::Value(const char* word) : held_(std::string(word)) {}
Value::Value(std::string word) : held_(std::move(word)) {}

double Value::number() const {
  return std::get<double>(held_);
}

bool Value::flag() const {
  return std::get<bool>(held_);
}

const std::string& Value::word() const {
  return std::get<std::string>(held_);
}

std::string Value::text() const {
  if (isFlag()) return flag() ? "true" : "false";
  if (!isNumber()) return word();
  if (std::isnan(number())) return "NaN";
  if (std::isinf(number())) return number() > 0 ? "Infinity" : "-Infinity";
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), "%.12g", number());
  return digits.data();
}

bool Value::operator==(const Value& other) const = default;

Field::Field(std::string_view name, Value value) : name(name), value(std::move(value)) {}
Field::Field(const Field&) = default;
Field::Field(Field&&) noexcept = default;
Field& Field::operator=(const Field&) = default;
Field& Field::operator=(Field&&) noexcept = default;
Field::~Field() = default;
bool Field::operator==(const Field& other) const = default;

const Value* find(const Fields& fields, std::string_view name) {
  for (const Field& field : fields) {
    if (field.name == name) return &field.value;
  }
  return nullptr;
}

}  // namespace skewlab
