#include "core/table/read/sideways.hpp"

#include "core/table/number.hpp"
#include "core/table/text.hpp"

#include <algorithm>

namespace id3 {
namespace {

/// Whether the cells after the first are all numbers, or are words of which several repeat.
bool isOneColumn(const Row& row, Dictionary& allValues) {
  Dictionary words;
  std::size_t numbers = 0;
  for (const std::string& cell : std::span(row.cells).subspan(1)) {
    allValues.intern(cell);
    if (isNumber(cell)) {
      ++numbers;
    } else if (cell.empty()) {
      return false;
    } else {
      words.intern(cell);
    }
  }
  return words.size() == 0 || (numbers == 0 && 3 * words.size() <= 2 * (row.cells.size() - 1));
}

} // namespace

bool turnUpright(Rows& rows) {
  constexpr std::size_t fewestCases = 5;
  const std::size_t width = usualWidth(rows);
  const auto first = std::ranges::find_if(rows, [=](const Row& row) { return row.fits(width); });
  const std::span<Row> lines(first, rows.end());
  if (lines.size() < 2 || width <= std::max(fewestCases, lines.size() + 1)) {
    return false;
  }
  Dictionary seen;
  for (const Row& line : lines) {
    if (line.cells.size() != width || !isOneColumn(line, seen)) {
      return false;
    }
  }
  for (const Row& line : lines) {
    const std::string& name = line.cells.front();
    if (isNumber(name) || seen.has(name)) {
      return false;
    }
    seen.intern(name);
  }
  Rows upright(rows.begin(), first);
  for (std::size_t index = 0; index < width; ++index) {
    Row& row = upright.emplace_back();
    row.line = first->line;
    for (const Row& line : lines) {
      std::string_view cell = line.cells[index];
      takeSuffix(cell, ":") || takeSuffix(cell, "：");
      row.cells.emplace_back(cell);
    }
  }
  rows = upright;
  return true;
}

} // namespace id3
