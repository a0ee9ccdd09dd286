#pragma once

#include <numeric>
#include <span>

namespace id3 {

inline double totalOf(std::span<const double> counts) {
  return std::accumulate(counts.begin(), counts.end(), 0.0);
}

} // namespace id3
