// Apart from sheet.cpp because it visits every cell, and so is compiled for speed.

#include "core/table/sheet.hpp"

#include <array>

namespace id3 {
namespace {

using Counts = std::vector<std::uint32_t>;

template <class Width> void tally(const std::vector<Width>& codes, Counts& counts) {
  for (const Code code : codes) {
    ++counts[code];
  }
}

/// A few values come again and again, and adding to one counter would wait for its last addition.
void tally(const std::vector<std::uint8_t>& codes, Counts& counts) {
  constexpr std::size_t lanes = 4;
  constexpr std::size_t bytes = 256;
  std::array<std::array<std::uint32_t, lanes>, bytes> partial{};
  std::size_t row = 0;
  for (; row + lanes <= codes.size(); row += lanes) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      ++partial[codes[row + lane]][lane];
    }
  }
  for (; row < codes.size(); ++row) {
    ++counts[codes[row]];
  }
  for (std::size_t code = 0; code < bytes && code < counts.size(); ++code) {
    for (const std::uint32_t count : partial[code]) {
      counts[code] += count;
    }
  }
}

} // namespace

Census SheetColumn::census() const {
  Census census;
  Counts counts(texts.size());
  cells.visit([&](const auto& codes) {
    tally(codes, counts);
    // Stops as soon as the texts met so far account for every row.
    for (std::uint32_t row = 0, counted = 0; counted < codes.size(); ++row) {
      if (const std::uint32_t count = std::exchange(counts[codes[row]], 0); count > 0) {
        census.push_back({codes[row], count, row});
        counted += count;
      }
    }
  });
  return census;
}

} // namespace id3
