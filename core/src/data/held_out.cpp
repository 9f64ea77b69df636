#include <skewlab/data/held_out.hpp>
#include <utility>

namespace skewlab {

HeldOut::HeldOut(const Population& population, Draws draws) {
  constexpr double kBorrowed = 0.25;
  const Rows majority = rowsOf(draws.data.y, kMajority);
  const auto borrowed = std::span(majority).last(static_cast<int>(kBorrowed * count(majority)));
  for (const int row : borrowed) draws.data.y[row] = kMinority;
  data = population.sample(std::move(draws));
  for (const int row : borrowed) data.y[row] = kMajority;

  densityRatio = population.densityRatio(data.x);
  data.weights = Vector::Ones(data.rows());
  for (const int row : majority) {
    data.weights[row] = 1 / (1 - kBorrowed + kBorrowed * population.noisyRatio(densityRatio[row]));
  }
}

}  // namespace skewlab
