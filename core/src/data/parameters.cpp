#include <algorithm>
#include <cmath>
#include <skewlab/data/note.hpp>
#include <skewlab/data/parameters.hpp>
#include <utility>

namespace skewlab {
namespace {

bool contains(const std::vector<Value>& values, const Value& value) {
  return std::ranges::find(values, value) != values.end();
}

bool contains(const Range& range, double number) {
  return number >= range.min && number <= range.max && (!range.integer || number == std::floor(number));
}

std::string quoted(const Value& value) {
  return value.isNumber() || value.isFlag() ? value.text() : '"' + value.text() + '"';
}

void append(std::string& list, std::string_view separator, const std::string& item) {
  if (!list.empty()) list += separator;
  list += item;
}

void check(const Parameter& parameter, const Value& value) {
  const auto& range = parameter.range;
  if (contains(parameter.choices, value) || (range && value.isNumber() && contains(*range, value.number()))) {
    return;
  }
  std::string accepted;
  if (range) {
    accepted = range->integer ? "a whole number from " : "a number from ";
    accepted += Value(range->min).text() + " to " + Value(range->max).text();
  }
  for (const Value& choice : parameter.choices) {
    append(accepted, &choice == &parameter.choices.back() ? " or " : ", ", quoted(choice));
  }
  fail("bad-option", "{name} must be {accepted}, not {value}.",
       {{"name", parameter.name}, {"accepted", accepted}, {"value", quoted(value)}});
}

}  // namespace

Parameter number(const char* name, double initial, Range range, Slider slider) {
  return {.name = name, .initial = initial, .range = range, .slider = slider};
}

Parameter integer(const char* name, int initial, Range range, Slider slider) {
  range.integer = true;
  return number(name, initial, range, slider);
}

Parameter choice(const char* name, std::initializer_list<Value> choices) {
  return {.name = name, .initial = *choices.begin(), .choices = choices};
}

Parameter advanced(Parameter parameter) {
  parameter.advanced = true;
  return parameter;
}

Parameter onlyWhen(const char* name, std::vector<Value> values, Parameter parameter) {
  parameter.when = Condition{name, std::move(values)};
  return parameter;
}

Parameter neighborCount(const char* name, int initial) {
  return integer(name, initial, {1, 10'000}, {1, 25, 1});
}

Settings::Settings(std::string_view owner, const Parameters& parameters, const Options& options) {
  Options rest = options;
  std::string accepted;
  for (const Parameter& parameter : parameters) {
    if (parameter.when && !contains(parameter.when->values, (*this)[parameter.when->name])) continue;
    fields_.emplace_back(parameter.name, take(rest, parameter));
    append(accepted, ", ", parameter.name);
  }
  if (!rest.empty()) {
    fail("unknown-option", "{owner} has no option \"{name}\". It accepts: {accepted}.",
         {{"owner", std::string(owner)},
          {"name", rest.front().name},
          {"accepted", accepted.empty() ? "no options" : accepted}});
  }
}

const Value& Settings::operator[](std::string_view name) const {
  if (const Value* value = find(fields_, name)) return *value;
  throw std::logic_error("The catalog lists no parameter " + std::string(name));
}

Value take(Options& options, const Parameter& parameter) {
  const auto given = std::ranges::find(options, parameter.name, &Field::name);
  if (given == options.end()) return parameter.initial;
  Value value = given->value;
  check(parameter, value);
  options.erase(given);
  return value;
}

std::uint32_t takeSeed(Options& options) {
  return static_cast<std::uint32_t>(take(options, integer("seed", 1, {0, UINT32_MAX}, {})).number());
}

}  // namespace skewlab
