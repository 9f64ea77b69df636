#include "interpolation.hpp"

#include <cmath>
#include <numeric>
#include <skewlab/data/sorting.hpp>
#include <utility>

#include "planning.hpp"

namespace skewlab {
namespace {

/// A stream for each parent, by its place in its class, so that its children stay put when other
/// rows come and go.
std::vector<Random> streamsOf(const Rows& parents, const Labels& y, const Random& random) {
  std::vector<Random> streams;
  streams.reserve(parents.size());
  int row = 0;
  int place = 0;
  for (const int parent : parents) {
    for (; row < parent; ++row) place += static_cast<int>(y[row] == kMinority);
    streams.push_back(random.fork(place));
  }
  return streams;
}

}  // namespace

void requireTwoMinority(const Rows& minority) {
  if (count(minority) < 2) {
    fail("one-minority-row", "Interpolating needs at least two minority rows, and there is only one.");
  }
}

std::vector<int> evenShares(int total, int parents, Random random) {
  std::vector<int> shares(parents, total / parents);
  Rows lucky = sequence(parents);
  random.shuffleFront(lucky, total % parents);
  for (int i = 0; i < total % parents; ++i) ++shares[lucky[i]];
  return shares;
}

std::vector<int> proportionalShares(int total, const std::vector<double>& weights) {
  const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
  std::vector<int> shares(weights.size());
  std::vector<double> shortfalls(weights.size());
  int left = total;
  for (int i = 0; i < count(weights); ++i) {
    shares[i] = static_cast<int>(total * weights[i] / sum);
    shortfalls[i] = shares[i] * sum - total * weights[i];
    left -= shares[i];
  }
  const Rows neediest = sortedOrder(shortfalls);
  for (int i = 0; i < left; ++i) ++shares[neediest[i]];
  return shares;
}

void interpolate(const Dataset& data, const Rows& parents, const std::vector<int>& shares,
                 NeighborLists neighbors, const Random& random, Plan& plan) {
  std::vector<Random> streams = streamsOf(parents, data.y, random);
  std::vector<Child> children;
  children.reserve(std::accumulate(shares.begin(), shares.end(), 0));
  for (int i = 0; i < count(parents); ++i) {
    for (int made = 0; made < shares[i]; ++made) {
      const int neighbor = neighbors.of(i)[streams[i].below(neighbors.k)];
      // Towards a majority row a child goes less than half way, to stay nearer its own class.
      const double reach = data.y[neighbor] == kMinority ? 1 : 0.5;
      children.push_back({parents[i], neighbor, reach * streams[i].uniform()});
    }
  }
  const int k = neighbors.k;
  plan.stages.push_back({.id = std::string(kFindNeighbors),
                         .order = parents,
                         .links = std::move(neighbors),
                         .linksAreNearest = true,
                         .facts = {{"children", {shares.begin(), shares.end()}}},
                         .values = {{"k", k}}});
  create("interpolate", std::move(children), data, plan);
}

}  // namespace skewlab
