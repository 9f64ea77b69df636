#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace skewlab {

template <typename T>
using Shared = std::shared_ptr<const T>;

/// Remembers a stage's last few results.
class Memo {
 public:
  explicit Memo(std::size_t capacity) : capacity_(capacity) {}

  /// Changes how many results it remembers.
  Memo& holding(std::size_t capacity) {
    capacity_ = capacity;
    return *this;
  }
  void clear() { entries_.clear(); }

  /// One memo must always be given computations of one type.
  template <typename Compute>
  auto get(const std::string& key, Compute compute) -> Shared<decltype(compute())> {
    using T = decltype(compute());
    if (auto known = recall(key)) return std::static_pointer_cast<const T>(known);
    auto result = std::make_shared<const T>(compute());
    entries_.emplace_back(key, result);
    return result;
  }

 private:
  /// On a miss it makes room first, so that the old result's memory can serve the new one.
  Shared<void> recall(const std::string& key);

  std::size_t capacity_;
  /// The most recently used comes last.
  std::vector<std::pair<std::string, Shared<void>>> entries_;
};

}  // namespace skewlab
