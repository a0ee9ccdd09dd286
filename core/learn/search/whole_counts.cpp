#include "core/learn/search/whole_counts.hpp"

#include <array>
#include <cstring>

namespace id3 {
namespace {

constexpr std::size_t lanes = Sample::bytesReadAtOnce;
using Bytes = std::uint8_t __attribute__((vector_size(lanes)));
using Words = std::uint32_t __attribute__((vector_size(lanes)));

/// As many as the registers hold tallies for.
constexpr std::size_t codesPerPass = 6;
/// As many as a tally of one byte can count.
constexpr std::size_t rowsPerPass = 255;

std::size_t roundUp(std::size_t count, std::size_t unit) {
  return (count + unit - 1) / unit * unit;
}

template <int First> void addFour(Bytes tally, std::uint32_t* counts) {
  constexpr int zero = lanes;
  const Bytes wide =
      __builtin_shufflevector(tally, Bytes{}, First, zero, zero, zero, First + 1, zero, zero, zero,
                              First + 2, zero, zero, zero, First + 3, zero, zero, zero);
  Words sums;
  std::memcpy(&sums, counts + First, sizeof sums);
  sums += reinterpret_cast<Words>(wide);
  std::memcpy(counts + First, &sums, sizeof sums);
}

/// Counts a few codes from `firstCode` on, in the 16 bytes at `bytes` of each row. An engine
/// optimises a function only between calls, so this one stays apart and short.
template <std::size_t CodeCount>
[[gnu::noinline]] void countPass(std::size_t rows, const std::uint8_t* bytes,
                                 std::size_t bytesPerRow, std::uint8_t firstCode,
                                 std::uint32_t* counts, std::size_t stride) {
  std::array<Bytes, CodeCount> tallies{};
  const Bytes one = Bytes{} + 1;
  const Bytes first = Bytes{} + firstCode;
  for (; rows > 0; --rows, bytes += bytesPerRow) {
    Bytes codes;
    std::memcpy(&codes, bytes, sizeof codes);
    Bytes wanted = first;
    for (Bytes& tally : tallies) {
      // A lane that matches is −1.
      tally -= reinterpret_cast<Bytes>(codes == wanted);
      wanted += one;
    }
  }
  for (const Bytes tally : tallies) {
    addFour<0>(tally, counts);
    addFour<4>(tally, counts);
    addFour<8>(tally, counts);
    addFour<12>(tally, counts);
    counts += stride;
  }
}

auto passFor(std::uint32_t codeCount) {
  if (codeCount <= 2) {
    return countPass<2>;
  }
  return codeCount <= 4 ? countPass<4> : countPass<codesPerPass>;
}

} // namespace

void WholeCounts::count(const NodeSample& node) {
  const TrainingSet& data = node.data;
  stride_ = roundUp(data.byteCount, lanes);
  // The last code is only ever that of a missing value, which is not counted.
  plane_ = stride_ * roundUp(data.byteValues - 1, codesPerPass);
  std::ranges::fill(scratch(counts_, plane_ * node.tally.ranges.size()), 0);
  std::uint32_t* counts = counts_.data();
  for (const Range range : node.tally.ranges) {
    for (std::size_t begin = range.begin; begin < range.end; begin += rowsPerPass) {
      const std::size_t rows = std::min(rowsPerPass, range.end - begin);
      for (std::size_t byte = 0; byte < stride_; byte += lanes) {
        const std::uint8_t values = data.valuesOfByte[byte];
        for (std::uint8_t code = 0; code < values; code += codesPerPass) {
          passFor(values - code)(rows, node.sample.bytesAt(begin) + byte, node.sample.bytesPerRow,
                                 code, counts + (code * stride_) + byte, stride_);
        }
      }
    }
    counts += plane_;
  }
}

} // namespace id3
