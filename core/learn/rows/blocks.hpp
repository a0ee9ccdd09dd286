#pragma once

#include <algorithm>
#include <cstddef>

namespace id3 {

/// Calls `action(begin, size)` for each block of `count` items. A JavaScript engine optimises a
/// function only between calls, so a long loop is made of many, to a function that is not inlined.
template <class Action> void inBlocks(std::size_t count, Action action) {
  constexpr std::size_t blockSize = 1024;
  for (std::size_t begin = 0; begin < count; begin += blockSize) {
    action(begin, std::min(blockSize, count - begin));
  }
}

} // namespace id3
