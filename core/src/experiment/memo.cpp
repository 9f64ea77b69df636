#include <skewlab/experiment/memo.hpp>

namespace skewlab {

Shared<void> Memo::recall(const std::string& key) {
  const auto found = std::ranges::find_if(entries_, [&](const auto& entry) { return entry.first == key; });
  if (found != entries_.end()) {
    std::rotate(found, found + 1, entries_.end());
    return entries_.back().second;
  }
  while (entries_.size() >= capacity_) entries_.erase(entries_.begin());
  return nullptr;
}

}  // namespace skewlab
