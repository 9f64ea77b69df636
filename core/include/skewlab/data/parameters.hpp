#pragma once

#include <cstdint>
#include <optional>
#include <skewlab/data/value.hpp>
#include <vector>

namespace skewlab {

struct Range {
  double min = 0;
  double max = 0;
  bool integer = false;
};

/// The part of a range that is worth exploring by hand. A step of 0 asks for a logarithmic scale.
struct Slider {
  double from = 0;
  double to = 0;
  double step = 0;
};

/// Holds while an earlier parameter has one of these values.
struct Condition {
  std::string name;
  std::vector<Value> values;
};

/// One line of the catalog. It accepts any number in `range`, and each of `choices`.
struct Parameter {
  std::string name;
  Value initial;
  std::optional<Range> range;
  std::optional<Slider> slider;
  std::vector<Value> choices;
  std::optional<Condition> when;
  /// Kept out of a page's first view.
  bool advanced = false;
};

using Parameters = std::vector<Parameter>;

Parameter number(const char* name, double initial, Range range, Slider slider);
Parameter integer(const char* name, int initial, Range range, Slider slider);
/// The first choice is the default.
Parameter choice(const char* name, std::initializer_list<Value> choices);
Parameter advanced(Parameter parameter);
Parameter onlyWhen(const char* name, std::vector<Value> values, Parameter parameter);
/// A count of nearest neighbours.
Parameter neighborCount(const char* name, int initial);

/// What a caller asked for, unchecked.
using Options = Fields;

/// A checked value for each parameter that applies.
class Settings {
 public:
  /// Fills in defaults. Throws for an unknown option or a value that is not accepted, naming `owner`.
  Settings(std::string_view owner, const Parameters& parameters, const Options& options);

  const Value& operator[](std::string_view name) const;
  double number(std::string_view name) const { return (*this)[name].number(); }
  int integer(std::string_view name) const { return static_cast<int>(number(name)); }
  const Fields& fields() const { return fields_; }

 private:
  Fields fields_;
};

/// Removes `parameter` from the options and returns its checked value, or its default.
Value take(Options& options, const Parameter& parameter);
std::uint32_t takeSeed(Options& options);

/// A shape, a sampler or a model, as the catalog lists it.
template <typename Function>
struct Entry {
  std::string id;
  Function* function = nullptr;
  Parameters parameters;
};

/// An entry with its settings.
template <typename Function>
struct Method {
  const Entry<Function>* entry = nullptr;
  Settings settings;
};

/// The entry that the option `key` names (by default `initial`), set by the remaining options.
template <typename Function>
Method<Function> choose(const std::vector<Entry<Function>>& entries, const char* key, const char* initial,
                        Options options) {
  Parameter ids{.name = key, .initial = initial};
  for (const auto& entry : entries) ids.choices.emplace_back(entry.id);
  const Value id = take(options, ids);
  const Entry<Function>* entry = entries.data();
  while (entry->id != id.word()) ++entry;
  return {entry, Settings(entry->id, entry->parameters, options)};
}

}  // namespace skewlab
