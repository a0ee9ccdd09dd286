#include "core/learn/rows/small_codes.hpp"

#include "core/learn/rows/blocks.hpp"

#include <cstring>

namespace id3 {
namespace {

constexpr std::size_t writtenAtOnce = 4;
constexpr std::size_t copiedAtOnce = 8;

[[gnu::noinline]] void writeFour(const std::uint8_t* const* columns, std::span<const RowIndex> rows,
                                 std::uint8_t* bytes, std::size_t bytesPerRow) {
  std::array<const std::uint8_t*, writtenAtOnce> codes{};
  std::copy_n(columns, writtenAtOnce, codes.begin());
  for (const RowIndex row : rows) {
    for (std::size_t i = 0; i < writtenAtOnce; ++i) {
      bytes[i] = codes[i][row];
    }
    bytes += bytesPerRow;
  }
}

[[gnu::noinline]] void scatter(const std::uint8_t* from, std::size_t bytesPerRow,
                               std::span<const std::uint32_t> places, std::uint8_t* first) {
  // The last piece of a row may overlap the one before it.
  const std::size_t last = bytesPerRow - copiedAtOnce;
  for (const std::uint32_t place : places) {
    std::uint8_t* const to = first + (place * bytesPerRow);
#pragma clang loop vectorize(disable) unroll(disable)
    for (std::size_t at = 0; at < last; at += copiedAtOnce) {
      std::memcpy(to + at, from + at, copiedAtOnce);
    }
    std::memcpy(to + last, from + last, copiedAtOnce);
    from += bytesPerRow;
  }
}

} // namespace

void SmallCodes::fill(const TrainingSet& data, std::span<const RowIndex> rows) {
  if (data.byteCount == 0) {
    return;
  }
  std::vector<const std::uint8_t*> columns(data.byteCount);
  for (const Attribute& attribute : data.attributes) {
    if (attribute.byte) {
      columns[*attribute.byte] = data.columnOf(attribute).codes.bytes();
    }
  }
  // Nothing reads the bytes that round a row up.
  while (columns.size() < copiedAtOnce || columns.size() % writtenAtOnce != 0) {
    columns.push_back(columns.front());
  }
  bytesPerRow_ = columns.size();
  side_ = 0;
  std::uint8_t* const bytes = reserve(rows.size());
  // A block of rows stays in the cache while each column is written into it.
  inBlocks(rows.size(), [&](std::size_t begin, std::size_t size) {
    for (std::size_t byte = 0; byte < bytesPerRow_; byte += writtenAtOnce) {
      writeFour(&columns[byte], rows.subspan(begin, size), bytes + (begin * bytesPerRow_) + byte,
                bytesPerRow_);
    }
  });
}

void SmallCodes::cross(Range range, std::span<const std::uint32_t> places) {
  if (bytesPerRow_ == 0) {
    return;
  }
  const std::uint8_t* const from = at(range.begin);
  side_ ^= 1U;
  std::uint8_t* const to = reserve(range.end) + (range.begin * bytesPerRow_);
  inBlocks(places.size(), [&](std::size_t begin, std::size_t size) {
    scatter(from + (begin * bytesPerRow_), bytesPerRow_, places.subspan(begin, size), to);
  });
}

std::uint8_t* SmallCodes::reserve(std::size_t rowCount) {
  const std::size_t bytes = (rowCount * bytesPerRow_) + Sample::bytesReadAtOnce;
  const auto words = scratch(sides_[side_], (bytes / sizeof(std::uint64_t)) + 1);
  return reinterpret_cast<std::uint8_t*>(words.data());
}

void SmallCodes::copyRow(std::size_t from, std::size_t to) {
  std::uint8_t* const first = reserve(to + 1);
  std::copy_n(at(from), bytesPerRow_, first + (to * bytesPerRow_));
}

} // namespace id3
