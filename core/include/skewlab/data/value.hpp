#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace skewlab {

/// A number, a word or a yes/no: an option's value, or a detail of a note.
class Value {
 public:
  template <typename Number>
    requires std::is_arithmetic_v<Number> && (!std::same_as<Number, bool>)
  Value(Number number) : held_(static_cast<double>(number)) {}
  Value(bool flag) : held_(flag) {}
  Value(const char* word);
  Value(std::string word);

  bool isNumber() const { return std::holds_alternative<double>(held_); }
  bool isFlag() const { return std::holds_alternative<bool>(held_); }
  double number() const;
  bool flag() const;
  const std::string& word() const;

  /// For people: numbers are rounded.
  std::string text() const;

  bool operator==(const Value& other) const;

 private:
  std::variant<double, bool, std::string> held_;
};

struct Field {
  Field(std::string_view name, Value value);
  Field(const Field&);
  Field(Field&&) noexcept;
  Field& operator=(const Field&);
  Field& operator=(Field&&) noexcept;
  // Out of line, or every note would carry its own copy of this code.
  ~Field();

  bool operator==(const Field& other) const;

  std::string name;
  Value value;
};

/// Named values, in the order given.
using Fields = std::vector<Field>;

/// Null if no field has that name.
const Value* find(const Fields& fields, std::string_view name);

}  // namespace skewlab
