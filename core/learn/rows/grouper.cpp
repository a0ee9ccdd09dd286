#include "core/learn/rows/grouper.hpp"

#include <algorithm>

namespace id3 {

void Grouper::plan(std::span<const std::uint32_t> keys, std::uint32_t largestKey) {
  const auto counts = scratch(slots_, largestKey + 1);
  for (const Group& group : groups_) {
    slots_[group.key] = 0;
  }
  groups_.clear();
  const auto addGroup = [&](std::uint32_t key) {
    const std::uint32_t begin = groups_.empty() ? 0 : groups_.back().range.end;
    groups_.push_back({key, {begin, begin + counts[key]}});
  };

  // Reading every slot is cheaper than sorting the keys, unless the keys are far fewer.
  constexpr std::uint32_t slotsPerKey = 8;
  if (largestKey / slotsPerKey <= keys.size()) {
    for (const std::uint32_t key : keys) {
      ++counts[key];
    }
    for (std::uint32_t key = 0; key <= largestKey; ++key) {
      if (counts[key] > 0) {
        addGroup(key);
      }
    }
    return;
  }
  distinct_.clear();
  for (const std::uint32_t key : keys) {
    if (counts[key]++ == 0) {
      distinct_.push_back(key);
    }
  }
  std::ranges::make_heap(distinct_);
  std::ranges::sort_heap(distinct_);
  std::ranges::for_each(distinct_, addGroup);
}

void Grouper::place(std::span<std::uint32_t> keys) {
  std::uint32_t* const next = slots_.data();
  for (const Group& group : groups_) {
    next[group.key] = group.range.begin;
  }
  for (std::uint32_t& key : keys) {
    key = next[key]++;
  }
}

} // namespace id3
