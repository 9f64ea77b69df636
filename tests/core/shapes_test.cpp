#include <doctest/doctest.h>

#include <bit>
#include <cmath>
#include <map>
#include <skewlab/data/shapes.hpp>
#include <skewlab/experiment/scene.hpp>

namespace skewlab {
namespace {

Dataset draw(const std::string& id, Options options) {
  options.emplace_back("shape", id);
  return generate(chooseShape(options), Streams(1).training());
}

/// FNV-1a over the values' bits.
std::uint64_t fingerprint(const Matrix& x) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const double value : std::span(x.data(), x.size())) {
    hash = (hash ^ std::bit_cast<std::uint64_t>(value)) * 0x100000001b3;
  }
  return hash;
}

}  // namespace

TEST_CASE("shapes: class counts are exact, with at least two minority rows") {
  for (const auto& shape : shapes()) {
    INFO(shape.id);
    const Dataset data = draw(shape.id, {{"points", 333}, {"prevalence", 0.1}, {"noiseFeatures", 3}});
    CHECK(data.rows() == 333);
    CHECK(data.features() == 5);
    CHECK(countOf(data.y, kMinority) == 33);
    CHECK(countOf(draw(shape.id, {{"points", 20}, {"prevalence", 0.001}}).y, kMinority) == 2);
  }
}

TEST_CASE("shapes: raising a count or adding noise features moves no point") {
  for (const auto& shape : shapes()) {
    INFO(shape.id);
    const Dataset few = draw(shape.id, {{"points", 100}, {"prevalence", 0.05}});
    const Dataset more = draw(shape.id, {{"points", 300}, {"prevalence", 0.3}, {"noiseFeatures", 2}});
    for (const Label label : {kMajority, kMinority}) {
      const Rows before = rowsOf(few.y, label);
      const Rows after = rowsOf(more.y, label);
      for (int i = 0; i < count(before); ++i) {
        CHECK(few.x(before[i], 0) == more.x(after[i], 0));
        CHECK(few.x(before[i], 1) == more.x(after[i], 1));
      }
    }
  }
}

TEST_CASE("shapes: the probability that the densities give is the share found in a sample") {
  for (const auto& entry : shapes()) {
    for (const double labelNoise : {0.0, 0.2}) {
      INFO(entry.id, " with label noise ", labelNoise);
      const Population population =
          populationOf(chooseShape({{"shape", entry.id}, {"overlap", 0.6}, {"labelNoise", labelNoise}}));
      const Dataset data = population.sample({7'000, 3'000, 2, Random(8)});
      const Vector ratio = population.densityRatio(data.x);
      std::array<double, 5> surplus{};
      std::array<double, 5> variance{};
      for (int row = 0; row < data.rows(); ++row) {
        const double p = population.posterior(ratio[row], 0.3);
        const int bin = static_cast<int>(4.999 * p);
        surplus[bin] += data.y[row] - p;
        variance[bin] += p * (1 - p);
      }
      for (int bin = 0; bin < 5; ++bin) CHECK(std::abs(surplus[bin]) <= 4 * std::sqrt(variance[bin]));
    }
  }
}

TEST_CASE("shapes: two equal Gaussians have a log-linear density ratio, which stays finite far out") {
  const Population population = populationOf(chooseShape({{"shape", "blobs"}, {"overlap", 0.5}}));
  const Vector ratio = population.densityRatio(Matrix{{1, -2}, {1e6, 1e6}, {-1e6, -1e6}});
  // The means are ±(0.8, 0.6) and the variance is 0.64.
  CHECK(std::log(ratio[0]) == doctest::Approx(2 * (0.8 * 1 - 0.6 * 2) / 0.64));
  CHECK(population.posterior(ratio[1], 0.05) == doctest::Approx(1));
  CHECK(population.posterior(ratio[2], 0.05) == doctest::Approx(0));
}

// This runs natively and in WebAssembly. The values are a record: stored links depend on them.
TEST_CASE("shapes: one seed gives the same bits on every platform") {
  const std::map<std::string, std::uint64_t> recorded{
      {"blobs", 4154358935722491586ULL},         {"moons", 12716696314400771364ULL},
      {"ring", 13518596094095097352ULL},         {"subclusters", 7598893182186631286ULL},
      {"checkerboard", 13313962495529387132ULL}, {"spiral", 15599058272922588090ULL},
      {"correlated", 5076456939691855512ULL},
  };
  for (const auto& shape : shapes()) {
    INFO(shape.id);
    CHECK(fingerprint(draw(shape.id, {{"labelNoise", 0.1}, {"noiseFeatures", 1}}).x) ==
          recorded.at(shape.id));
  }
}

}  // namespace skewlab
