// With many features a tree prunes nothing, so this looks at every member: first on a grid of 16-bit
// integers, eight products to an instruction, and exactly only where the grid leaves a doubt.
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

#include "searcher.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace skewlab {
namespace {

constexpr int kBlockRows = 32;
using Sums = std::array<std::int32_t, kBlockRows>;

/// Subtracts from each row's sum its dot product with `query`, and gives a bit for each that is then
/// below `limit`. `block` holds one pair of features for all its rows, then the next pair.
std::uint32_t screen(const std::int16_t* block, const std::int16_t* query, int pairs,
                     const std::int32_t* start, std::int32_t limit, Sums& sums) {
  std::uint32_t passed = 0;
#ifdef __SSE2__
  constexpr int kVectors = kBlockRows / 4;
  const auto load = [](const void* from) { return _mm_loadu_si128(static_cast<const __m128i*>(from)); };
  __m128i lanes[kVectors];  // NOLINT(modernize-avoid-c-arrays): std::array would drop the alignment
#pragma GCC unroll 8
  for (int i = 0; i < kVectors; ++i) lanes[i] = load(start + 4 * i);
  for (int pair = 0; pair < pairs; ++pair, block += 2 * kBlockRows) {
    std::int32_t both = 0;
    std::memcpy(&both, query + 2 * pair, sizeof both);
    const __m128i repeated = _mm_set1_epi32(both);
#pragma GCC unroll 8
    for (int i = 0; i < kVectors; ++i) {
      lanes[i] = _mm_sub_epi32(lanes[i], _mm_madd_epi16(load(block + 8 * i), repeated));
    }
  }
  __m128i any = _mm_setzero_si128();
#pragma GCC unroll 8
  for (const __m128i& lane : lanes) any = _mm_or_si128(any, _mm_cmplt_epi32(lane, _mm_set1_epi32(limit)));
  if (_mm_movemask_epi8(any) == 0) return 0;
#pragma GCC unroll 8
  for (int i = 0; i < kVectors; ++i) {
    std::memcpy(&sums[4 * i], &lanes[i], sizeof lanes[i]);
    const __m128i below = _mm_cmplt_epi32(lanes[i], _mm_set1_epi32(limit));
    passed |= static_cast<std::uint32_t>(_mm_movemask_ps(_mm_castsi128_ps(below))) << (4 * i);
  }
#else
  for (int row = 0; row < kBlockRows; ++row) {
    sums[row] = start[row];
    for (int i = 0; i < 2 * pairs; ++i)
      sums[row] -= block[i / 2 * 2 * kBlockRows + 2 * row + i % 2] * query[i];
    passed |= static_cast<std::uint32_t>(sums[row] < limit) << row;
  }
#endif
  return passed;
}

class Scan final : public Searcher {
 public:
  Scan(const Matrix& x, Rows members)
      : points_(select(x, members)),
        rows_(std::move(members)),
        features_(static_cast<int>(x.cols())),
        // No squared distance on the grid can then overflow, and twice a coordinate fits 16 bits.
        edge_(std::min(16'000.0, std::floor(std::sqrt(0x1p28 / features_)))),
        cell_(2 * pairs_, 0) {
    Eigen::RowVectorXd least = points_.row(0);
    Eigen::RowVectorXd greatest = least;
    for (const auto& point : points_.rowwise()) {
      least = least.cwiseMin(point);
      greatest = greatest.cwiseMax(point);
    }
    centre_ = (least + greatest) / 2;
    cellsPerUnit_ = 2 * edge_ / std::max((greatest - least).maxCoeff(), 1e-100);

    const int padded = (count(rows_) + kBlockRows - 1) / kBlockRows * kBlockRows;
    blocks_.resize(2UL * pairs_ * padded);
    norms_.resize(padded, INT32_MAX);
    for (int i = 0; i < count(rows_); ++i) {
      norms_[i] = placeOnGrid(points_.row(i).data());
      std::int16_t* const first = &blocks_[2 * (pairs_ * (i - i % kBlockRows) + i % kBlockRows)];
      for (int pair = 0; pair < pairs_; ++pair)
        std::memcpy(first + 2 * kBlockRows * pair, &cell_[2 * pair], 4);
    }
  }

  void search(const double* query, Nearest& nearest) override {
    const double norm = placeOnGrid(query);
    for (std::int16_t& coordinate : cell_) coordinate *= 2;
    // Rounding moves each of two points by up to half a cell in each feature.
    const double slack = 1.001 * std::sqrt(features_);
    const auto limitOf = [&] {
      const double cells = std::sqrt(nearest.reach()) * cellsPerUnit_ + slack;
      return static_cast<std::int32_t>(std::min<double>(cells * cells - norm + 2, INT32_MAX));
    };
    std::int32_t limit = limitOf();
    Sums sums;
    for (int first = 0; first < count(rows_); first += kBlockRows) {
      std::uint32_t passed =
          screen(&blocks_[2 * pairs_ * first], cell_.data(), pairs_, &norms_[first], limit, sums);
      for (; passed != 0; passed &= passed - 1) {
        const int lane = std::countr_zero(passed);
        if (sums[lane] >= limit) continue;
        const double distance = squaredDistance(query, points_.row(first + lane).data(), features_);
        if (nearest.offer(distance, rows_[first + lane])) {
          limit = limitOf();
        } else if (nearest.reach() == 0 && distance == 0) {
          return;  // Later copies of the query lose the tie as well.
        }
      }
    }
  }

 private:
  /// Fills `cell_`, and gives its squared length. Clamping only ever shortens a distance.
  std::int32_t placeOnGrid(const double* point) {
    std::int32_t norm = 0;
    for (int feature = 0; feature < features_; ++feature) {
      const double place = std::clamp((point[feature] - centre_[feature]) * cellsPerUnit_, -edge_, edge_);
      cell_[feature] = static_cast<std::int16_t>(std::nearbyint(place));
      norm += cell_[feature] * cell_[feature];
    }
    return norm;
  }

  Matrix points_;
  Rows rows_;
  int features_;
  int pairs_ = (features_ + 1) / 2;
  double edge_;
  double cellsPerUnit_ = 1;
  Eigen::RowVectorXd centre_;
  std::vector<std::int16_t> cell_;
  std::vector<std::int16_t> blocks_;
  std::vector<std::int32_t> norms_;
};

}  // namespace

std::unique_ptr<Searcher> scan(const Matrix& x, Rows members) {
  return std::make_unique<Scan>(x, std::move(members));
}

}  // namespace skewlab
