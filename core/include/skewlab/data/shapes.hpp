#pragma once

#include <skewlab/data/parameters.hpp>
#include <skewlab/data/population.hpp>

namespace skewlab {

using ShapeFunction = ClassMixtures(double overlap);
using Shape = Method<ShapeFunction>;

const std::vector<Entry<ShapeFunction>>& shapes();
/// From options such as {shape: "moons", points: 500}.
Shape chooseShape(Options options);

Population populationOf(const Shape& shape);
/// Exactly `points` rows, of which the nearest whole number to the prevalence, and at least two, are
/// minority.
Dataset generate(const Shape& shape, const Random& random);

}  // namespace skewlab
