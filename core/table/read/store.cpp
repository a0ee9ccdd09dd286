// The part of the builder that every cell of a large file passes through.

#include "core/table/limits.hpp"
#include "core/table/read/builder.hpp"

namespace id3 {

void SheetBuilder::take(std::size_t line, std::span<const std::string_view> cells) {
  if (!frame_) {
    noteSkipped();
    head_.take(line, cells);
    if (head_.isFull()) {
      startBody();
    }
  } else if (isOrdinary(cells)) {
    store(line, cells);
  } else {
    examine(Row(line, cells));
  }
}

bool SheetBuilder::isOrdinary(std::span<const std::string_view> cells) const {
  if (cells.size() != frame_->width || cells.size() != sheet_.columns.size() || afterGap_ ||
      !strays_.empty() || skipped_ || cells.size() < 2 || cells[0].empty() || cells[1].empty()) {
    return false;
  }
  return sheet_.columns.front().texts.findPadded(cells[0]) != Dictionary::absent ||
         !mayOpenOddRow(cells[0]);
}

// Flattened, because a call to `append` for each cell would cost as much as all the rest.
[[gnu::flatten]] void SheetBuilder::store(std::size_t line,
                                          std::span<const std::string_view> cells) {
  if (line != nextLine_) {
    sheet_.lines.push_back({sheet_.rowCount, line});
  }
  nextLine_ = line + 1;
  checkShape(++sheet_.rowCount, cells.size());
  SheetColumn* column = sheet_.columns.data();
  for (const std::string_view cell : cells) {
    const Code code = column->texts.findPadded(cell);
    column->cells.append(code != Dictionary::absent ? code : column->codeFor(cell));
    ++column;
  }
}

} // namespace id3
