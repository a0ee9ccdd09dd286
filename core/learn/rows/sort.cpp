#include "core/learn/rows/sort.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace id3 {
namespace {

/// An integer that orders as the number does.
std::uint64_t orderedBits(double number) {
  if (std::isnan(number)) {
    return ~std::uint64_t{0};
  }
  constexpr std::uint64_t sign = std::uint64_t{1} << 63;
  // Adding zero turns −0 into 0.
  const auto bits = std::bit_cast<std::uint64_t>(number + 0.0);
  return (bits & sign) != 0 ? ~bits : bits | sign;
}

struct Item {
  std::uint64_t bits;
  std::uint32_t index;
};

/// One stable pass of a radix sort. `next` has a slot for each digit.
[[gnu::noinline]] void sortByDigit(std::span<const Item> items, int shift,
                                   std::span<std::uint32_t> next, Item* sorted) {
  const std::size_t mask = next.size() - 1;
  std::ranges::fill(next, 0);
  for (const Item& item : items) {
    ++next[(item.bits >> shift) & mask];
  }
  std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
  for (const Item& item : items) {
    sorted[next[(item.bits >> shift) & mask]++] = item;
  }
}

/// An insertion sort, which gives up if the items are far from their places.
[[gnu::noinline]] bool finishSorting(std::span<Item> items) {
  std::size_t moves = 0;
  for (std::size_t i = 1; i < items.size() && moves <= 2 * items.size(); ++i) {
    for (std::size_t j = i; j > 0 && items[j].bits < items[j - 1].bits; --j, ++moves) {
      std::swap(items[j], items[j - 1]);
    }
  }
  return moves <= 2 * items.size();
}

} // namespace

std::vector<std::uint32_t> firstIndices(std::size_t count) {
  std::vector<std::uint32_t> indices(count);
  std::iota(indices.begin(), indices.end(), 0U);
  return indices;
}

// A radix sort, from the lowest digit up. Short lists get short digits, and so small tables.
void sortByKey(std::span<std::uint32_t> indices, std::span<const double> keys) {
  std::vector<Item> items(indices.size());
  std::uint64_t varying = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    items[i] = {orderedBits(keys[indices[i]]), indices[i]};
    varying |= items[i].bits ^ items[0].bits;
  }
  const int digitBits = std::clamp(static_cast<int>(std::bit_width(items.size())), 4, 11);
  std::vector<Item> sorted(items.size());
  std::vector<std::uint32_t> next(std::size_t{1} << digitBits);
  const int lowest = std::countr_zero(varying);
  const auto highest = static_cast<int>(std::bit_width(varying));
  // The leading bits nearly always settle the order, in half the passes.
  constexpr int leadingBits = 33;
  for (const int from : {std::max(lowest, highest - leadingBits), lowest}) {
    for (int shift = from; shift < highest; shift += digitBits) {
      sortByDigit(items, shift, next, sorted.data());
      items.swap(sorted);
    }
    if (from == lowest || finishSorting(items)) {
      break;
    }
  }
  std::ranges::transform(items, indices.begin(), &Item::index);
}

std::vector<std::uint32_t> ascendingOrder(std::span<const double> keys) {
  std::vector<std::uint32_t> order = firstIndices(keys.size());
  sortByKey(order, keys);
  return order;
}

} // namespace id3
