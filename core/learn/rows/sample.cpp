#include "core/learn/rows/sample.hpp"

#include "core/measure/total.hpp"

#include <algorithm>

namespace id3 {
namespace {

/// An engine optimises a function only between calls, so the loop over all cells is many calls.
template <class Stored>
[[gnu::noinline]] void writeEvery(std::size_t stride, const Stored* codes,
                                  std::span<const RowIndex> rows, std::uint8_t* byte) {
  for (const RowIndex row : rows) {
    *byte = static_cast<std::uint8_t>(codes[row]);
    byte += stride;
  }
}

} // namespace

double Sample::weightOf(Range range) const {
  return weights.empty() ? range.size() : totalOf(weights.subspan(range.begin, range.size()));
}

void Sample::readCodes(const TrainingSet& data, const Attribute& attribute, Code* codes) const {
  if (attribute.byte && bytes != nullptr) {
    const std::size_t stride = bytesPerRow;
    const std::uint8_t* const first = bytes + *attribute.byte;
    for (std::size_t i = 0, size = rows.size(); i < size; ++i) {
      codes[i] = first[i * stride];
    }
    return;
  }
  data.columnOf(attribute).codes.visit([&](const auto& all) {
    std::ranges::transform(rows, codes, [first = all.data()](RowIndex row) { return first[row]; });
  });
}

void writeBytes(const TrainingSet& data, std::span<const RowIndex> rows, std::uint8_t* bytes,
                std::size_t bytesPerRow) {
  // A block of rows at a time, which stays in the cache while each column is written into it.
  constexpr std::size_t blockRows = 512;
  for (std::size_t begin = 0; begin < rows.size(); begin += blockRows) {
    const auto block = rows.subspan(begin, std::min(blockRows, rows.size() - begin));
    for (const Attribute& attribute : data.attributes) {
      if (attribute.byte) {
        data.columnOf(attribute).codes.visit([&](const auto& codes) {
          writeEvery(bytesPerRow, codes.data(), block,
                     bytes + (begin * bytesPerRow) + *attribute.byte);
        });
      }
    }
  }
}

} // namespace id3
