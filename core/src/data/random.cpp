#include <cmath>
#include <skewlab/data/portable_math.hpp>
#include <skewlab/data/random.hpp>
#include <utility>

namespace skewlab {

Random Random::fork(std::string_view name) const {
  Random stream = *this;
  for (const unsigned char letter : name) stream = stream.fork(letter);
  return stream;
}

// Marsaglia's polar method.
std::array<double, 2> Random::normalPair() {
  while (true) {
    const double u = 2 * uniform() - 1;
    const double v = 2 * uniform() - 1;
    const double square = u * u + v * v;
    if (square > 0 && square < 1) {
      const double scale = std::sqrt(-2 * portable::log(square) / square);
      return {u * scale, v * scale};
    }
  }
}

void Random::shuffleFront(std::span<int> items, int size) {
  const int total = static_cast<int>(items.size());
  for (int i = 0; i < size; ++i) std::swap(items[i], items[i + below(total - i)]);
}

}  // namespace skewlab
