#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace skewlab {

/// SplitMix64 (Steele, Lea and Flood 2014) with its own distributions, since those of the standard
/// library differ between platforms. Stored links depend on every number that this class gives.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// An independent stream. Forking draws nothing, so one stream's use never shifts another.
  Random fork(int index) const { return Random(mix(mix(state_) + kStep * (index + 1ULL))); }
  Random fork(std::string_view name) const;

  /// In [0, 1).
  double uniform() { return static_cast<double>(static_cast<std::int64_t>(next() >> 11)) * 0x1p-53; }
  /// In [0, bound). Biased by under bound / 2^32.
  int below(int bound) { return static_cast<int>(((next() >> 32) * bound) >> 32); }
  /// Two independent standard normal values.
  std::array<double, 2> normalPair();
  /// Moves a random sample of `size` items to the front. A larger sample starts with the smaller one.
  void shuffleFront(std::span<int> items, int size);

 private:
  static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15;

  static std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }
  std::uint64_t next() { return mix(state_ += kStep); }

  std::uint64_t state_;
};

}  // namespace skewlab
