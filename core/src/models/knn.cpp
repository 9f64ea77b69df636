// k nearest neighbours: the minority's share of the weight of the k nearest training rows.
#include <algorithm>
#include <skewlab/models/models.hpp>
#include <skewlab/neighbors/neighbors.hpp>

namespace skewlab {
namespace {

Rows rowsWithWeight(const Vector& weights) {
  Rows rows = sequence(static_cast<int>(weights.size()));
  std::erase_if(rows, [&](int row) { return weights[row] == 0; });
  return rows;
}

class Knn final : public Model {
 public:
  Knn(const Training& training, const Rows& members, int k)
      : y_(training.y), weights_(training.weights), k_(k), index_(training.x, members) {}

  Vector score(const Matrix& x, Notes& /*notes*/) const override {
    // So many at a time, that the lists stay small whatever k is.
    const Eigen::Index batch = 2'000'000 / k_;
    Vector scores(x.rows());
    for (Eigen::Index first = 0; first < x.rows(); first += batch) {
      const Eigen::Index size = std::min(batch, x.rows() - first);
      const NeighborLists lists = index_.ofPoints(x.middleRows(first, size), k_);
      for (int i = 0; i < size; ++i) {
        const auto [majority, minority] = weightsOf(lists.of(i));
        scores[first + i] = minority / (majority + minority);
      }
    }
    return scores;
  }

  Explanation explain(const Matrix& row) const override {
    const Rows rows = index_.ofPoints(row, k_).rows;
    const auto [majority, minority] = weightsOf(rows);
    const auto minorityRows = std::ranges::count_if(rows, [&](int each) { return y_[each] == kMinority; });
    return {
        .kind = "neighbors",
        .values = {{"k", k_}, {"rows", minorityRows}, {"minority", minority}, {"total", majority + minority}},
        .rows = rows};
  }

 private:
  /// Summed by class, so that the same votes in another order give the very same score.
  std::array<double, 2> weightsOf(std::span<const int> rows) const {
    std::array<double, 2> sums{};
    for (const int row : rows) sums[y_[row]] += weights_[row];
    return sums;
  }

  Labels y_;
  Vector weights_;
  int k_;
  /// It builds itself as it is searched.
  mutable NeighborIndex index_;
};

}  // namespace

std::unique_ptr<Model> knn(const Training& training, const Settings& settings, Random /*random*/,
                           Notes& notes) {
  const Rows members = rowsWithWeight(training.weights);
  const int k = std::min(settings.integer("k"), count(members));
  noteShortLists("k", settings.integer("k"), k, notes);
  return std::make_unique<Knn>(training, members, k);
}

}  // namespace skewlab
