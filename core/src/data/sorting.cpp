// A radix sort from the leading bits down, which looks only at the bits in which the keys differ.
#include <algorithm>
#include <bit>
#include <skewlab/data/sorting.hpp>

namespace skewlab {
namespace {

struct Item {
  std::uint64_t key;
  int position;
};

constexpr int kInsertionLimit = 24;
constexpr int kMaxDigitBits = 13;

/// Unsigned integers that order as the numbers do.
std::uint64_t keyOf(double value) {
  const auto bits = std::bit_cast<std::int64_t>(value + 0.0);  // Adding zero turns -0 into 0.
  return bits ^ ((bits >> 63) | INT64_MIN);
}

void insertionSort(std::span<Item> items) {
  for (int i = 1; i < count(items); ++i) {
    const Item item = items[i];
    int to = i;
    for (; to > 0 && items[to - 1].key > item.key; --to) items[to] = items[to - 1];
    items[to] = item;
  }
}

/// Leaves runs of up to kInsertionLimit unsorted, for one pass of insertion sort to finish.
void distribute(std::span<Item> items, std::span<Item> scratch) {
  std::uint64_t least = UINT64_MAX;
  std::uint64_t greatest = 0;
  for (const Item& item : items) {
    least = std::min(least, item.key);
    greatest = std::max(greatest, item.key);
  }
  if (least == greatest) return;

  const int digitBits = std::min<int>(kMaxDigitBits, std::bit_width(items.size()));
  const int shift = std::max<int>(digitBits, std::bit_width(greatest - least)) - digitBits;
  const auto digit = [&](std::uint64_t key) { return static_cast<int>((key - least) >> shift); };
  std::vector<int> next(digit(greatest) + 2, 0);
  for (const Item& item : items) ++next[digit(item.key) + 1];
  for (int i = 1; i < count(next); ++i) next[i] += next[i - 1];
  for (const Item& item : items) scratch[next[digit(item.key)]++] = item;
  std::copy_n(scratch.begin(), items.size(), items.begin());

  int begin = 0;
  for (const int end : next) {
    if (end - begin > kInsertionLimit) distribute(items.subspan(begin, end - begin), scratch);
    begin = end;
  }
}

}  // namespace

Rows sortedOrder(std::span<const double> values) {
  std::vector<Item> items(values.size());
  for (int i = 0; i < count(values); ++i) items[i] = {keyOf(values[i]), i};
  if (count(items) > kInsertionLimit) {
    std::vector<Item> scratch(items.size());
    distribute(items, scratch);
  }
  insertionSort(items);
  Rows order(values.size());
  std::ranges::transform(items, order.begin(), &Item::position);
  return order;
}

double interpolatedMedian(std::vector<double> values) {
  const auto middle = values.begin() + count(values) / 2;
  std::ranges::nth_element(values, middle);
  return values.size() % 2 == 1 ? *middle : (*middle + *std::max_element(values.begin(), middle)) / 2;
}

}  // namespace skewlab
