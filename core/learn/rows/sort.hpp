#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace id3 {

/// 0, 1, … up to `count`.
std::vector<std::uint32_t> firstIndices(std::size_t count);

/// Orders indices by `keys[index]`, ascending with NaN last. Stable, and linear in time.
void sortByKey(std::span<std::uint32_t> indices, std::span<const double> keys);

/// The positions of `keys`, in that order.
std::vector<std::uint32_t> ascendingOrder(std::span<const double> keys);

} // namespace id3
