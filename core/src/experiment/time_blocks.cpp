#include <algorithm>
#include <cmath>
#include <skewlab/data/sorting.hpp>
#include <skewlab/experiment/time_blocks.hpp>
#include <utility>

namespace skewlab {
namespace {

/// The pieces before the first that is tested.
constexpr int kHalves = 2;

/// Rows in the order of their times.
struct Timeline {
  std::vector<double> times;
  Labels y;
};

/// Each piece's end, or nothing if one would lack a class.
Rows cut(const Timeline& line, int folds, bool byMinority) {
  const int rows = count(line.y);
  const double total = byMinority ? countOf(line.y, kMinority) : rows;
  Rows ends;
  int row = 0;
  int passed = 0;
  for (int piece = 0; piece < kHalves + folds; ++piece) {
    const double goal = total * (piece == 0 ? 0.5 : piece) / (folds + 1);
    const bool isLast = piece == kHalves + folds - 1;
    const int start = row;
    std::array<int, 2> held{};
    for (; row < rows && (isLast || row == start || passed < goal || line.times[row] == line.times[row - 1]);
         ++row) {
      ++held[line.y[row]];
      passed += byMinority ? line.y[row] : 1;
    }
    // The first piece is trained on, and interpolating takes two rows.
    if (std::ranges::min(held) < (piece == 0 ? 2 : 1)) return {};
    ends.push_back(row);
  }
  return ends;
}

}  // namespace

TimeBlocks::TimeBlocks(Sample all, const Vector& times, int wanted) : all_(std::move(all)), wanted_(wanted) {
  Rows timed;
  std::vector<double> known;
  for (int row = 0; row < times.size(); ++row) {
    if (std::isnan(times[row])) continue;
    timed.push_back(row);
    known.push_back(times[row]);
  }
  Timeline line;
  for (const int place : sortedOrder(known)) {
    order_.push_back(timed[place]);
    line.times.push_back(known[place]);
    line.y.push_back(all_.whole->y[timed[place]]);
  }
  for (int folds = wanted; folds > 0 && ends_.empty(); --folds) {
    ends_ = cut(line, folds, false);
    if (ends_.empty()) ends_ = cut(line, folds, true);
  }
  if (ends_.empty()) {
    fail("no-time-blocks",
         "A split by time needs three stretches of time that each have both classes, and this table has "
         "fewer.");
  }
}

Split TimeBlocks::testing(int piece, int number) const {
  const auto between = [&](int from, int to) {
    Rows rows(order_.begin() + from, order_.begin() + to);
    std::ranges::sort(rows);
    return Sample{all_.whole, rows, all_.key + " time " + std::to_string(from) + ' ' + std::to_string(to)};
  };
  return {between(0, ends_[piece - 1]), between(ends_[piece - 1], ends_[piece]), number};
}

std::vector<Split> TimeBlocks::splits() const {
  std::vector<Split> splits;
  for (int piece = kHalves; piece < count(ends_); ++piece) splits.push_back(testing(piece, piece - kHalves));
  return splits;
}

std::vector<Split> TimeBlocks::innerSplits() const {
  std::vector<Split> splits{testing(1, 0)};
  for (int piece = kHalves; piece < count(ends_); ++piece) {
    for (int later = piece + 1; later < count(ends_); ++later)
      splits.push_back(testing(piece, later - kHalves));
  }
  return splits;
}

Notes TimeBlocks::notes() const {
  Notes notes;
  if (const int used = count(ends_) - kHalves; used < wanted_) {
    notes.push_back({"few-time-blocks",
                     "Each block of time needs both classes, so {used} are tested and not {asked}.",
                     {{"used", used}, {"asked", wanted_}}});
  }
  if (const int untimed = all_.whole->rows() - count(order_); untimed > 0) {
    notes.push_back({"untimed-rows", "Rows without a time take no part: {count}.", {{"count", untimed}}});
  }
  return notes;
}

}  // namespace skewlab
