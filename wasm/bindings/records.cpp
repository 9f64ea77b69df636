#include "records.hpp"

#include <array>

namespace skewlab::js {

val Converter<std::vector<Mark>>::from(const std::vector<Mark>& value) {
  val marks = val::object();
  for (const Mark& mark : value) marks.set(mark.name, toJs(mark.rows));
  return marks;
}

val Converter<std::vector<Child>>::from(const std::vector<Child>& value) {
  Rows parent(value.size());
  Rows neighbor(value.size());
  std::vector<double> gap(value.size());
  for (int i = 0; i < count(value); ++i) {
    parent[i] = value[i].parent;
    neighbor[i] = value[i].neighbor;
    gap[i] = value[i].gap;
  }
  return object({{"parent", parent}, {"neighbor", neighbor}, {"gap", gap}});
}

template <>
struct Converter<Group> {
  static val from(const Group& group) {
    return object({{"rows", group.rows}, {"centre", group.centre}, {"sizeAfter", group.sizeAfter}});
  }
};

template <>
struct Converter<Stage> {
  static val from(const Stage& stage) {
    constexpr std::array kEffects{"inspect", "keep", "create", "remove"};
    val facts = val::object();
    for (const Fact& fact : stage.facts) facts.set(fact.name, toJs(fact.values));
    return object({
        {"id", stage.id},
        {"effect", kEffects[static_cast<int>(stage.effect)]},
        {"order", stage.order},
        {"links",
         object({{"width", stage.links.k}, {"rows", stage.links.rows}, {"nearest", stage.linksAreNearest}})},
        {"facts", facts},
        {"marks", stage.marks},
        {"groups", stage.groups},
        {"values", stage.values},
    });
  }
};

val Converter<Step>::from(const Step& value) {
  return object({{"method", value.method}, {"stages", value.stages}});
}

}  // namespace skewlab::js
