#include <skewlab/metrics/measures.hpp>

#include "expose.hpp"

namespace skewlab::js {

template <>
struct Converter<Parameter> {
  static val from(const Parameter& parameter) {
    val result = object({{"name", parameter.name},
                         {"default", parameter.initial},
                         {"choices", parameter.choices},
                         {"advanced", parameter.advanced}});
    if (const auto& range = parameter.range) {
      extend(result, {{"min", range->min}, {"max", range->max}, {"integer", range->integer}});
    }
    if (const auto& slider = parameter.slider) {
      result.set("slider", object({{"from", slider->from}, {"to", slider->to}, {"step", slider->step}}));
    }
    if (const auto& when = parameter.when) {
      result.set("when", object({{"name", when->name}, {"values", when->values}}));
    }
    return result;
  }
};

template <typename Function>
struct Converter<Entry<Function>> {
  static val from(const Entry<Function>& entry) {
    return object({{"id", entry.id}, {"parameters", entry.parameters}});
  }
};

template <>
struct Converter<Measure> {
  static val from(const Measure& measure) {
    return object({{"id", measure.id},
                   {"formula", measure.formula},
                   {"lowerIsBetter", measure.lowerIsBetter},
                   {"min", measure.least},
                   {"max", measure.greatest}});
  }
};

namespace {

val catalog(const val& /*arguments*/) {
  return object({{"shapes", shapes()},
                 {"samplers", samplers()},
                 {"models", learners()},
                 {"decision", decisionParameters()},
                 {"measures", std::vector(measures().begin(), measures().end())}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(catalog) {
  expose<catalog>("catalog");
}

}  // namespace skewlab::js
