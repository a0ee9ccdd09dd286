#include "core/table/read/frame.hpp"

#include "core/table/limits.hpp"
#include "core/table/number.hpp"
#include "core/table/read/orange.hpp"
#include "core/table/read/profile.hpp"
#include "core/table/text.hpp"

#include <algorithm>

namespace id3 {
namespace {

/// Neighbouring columns with no blank column among them.
struct Block {
  std::size_t first = 0;
  std::size_t end = 0;
  std::size_t cellCount = 0;

  [[nodiscard]] std::size_t filledIn(const Row& row) const {
    std::size_t filled = 0;
    for (std::size_t index = first; index < end && index < row.cells.size(); ++index) {
      filled += row.cells[index].empty() ? 0 : 1;
    }
    return filled;
  }
};

std::vector<Block> blocksOf(const Rows& rows, std::size_t width) {
  std::vector<Block> blocks;
  for (std::size_t index = 0; index < width; ++index) {
    std::size_t filled = 0;
    for (const Row& row : rows) {
      filled += row.fits(width) && !row.cells[index].empty() ? 1 : 0;
    }
    if (filled > 0 && (blocks.empty() || blocks.back().end < index)) {
      blocks.push_back({index, index, 0});
    }
    if (filled > 0) {
      blocks.back().end = index + 1;
      blocks.back().cellCount += filled;
    }
  }
  return blocks;
}

/// Whether a block beyond a blank column goes on with the table, or is working beside it.
bool continues(const Block& block, const Block& table, const Rows& rows) {
  std::size_t together = 0;
  std::size_t apart = 0;
  for (const Row& row : rows) {
    const bool inTable = 2 * table.filledIn(row) > table.end - table.first;
    if (inTable && together + apart == 0 && block.filledIn(row) < block.end - block.first) {
      return false;
    }
    if (inTable) {
      ++(block.filledIn(row) > 0 ? together : apart);
    }
  }
  return together > apart;
}

/// The columns of a spreadsheet that hold the table.
Block tableBlock(const Rows& rows, std::size_t width) {
  const std::vector<Block> blocks = blocksOf(rows, width);
  if (blocks.size() < 2) {
    return {0, width};
  }
  const std::size_t most = std::ranges::max(blocks, {}, &Block::cellCount).cellCount;
  const auto main =
      std::ranges::find_if(blocks, [=](const Block& block) { return 2 * block.cellCount >= most; });
  auto first = main;
  while (first != blocks.begin() && continues(first[-1], *main, rows)) {
    --first;
  }
  auto end = main + 1;
  while (end != blocks.end() && continues(*end, *main, rows)) {
    ++end;
  }
  return {first == blocks.begin() ? 0 : first->first, end == blocks.end() ? width : end[-1].end};
}

bool isBracketed(std::string_view cell) {
  return cell.size() > 2 && contains("() [] <>", std::string{cell.front(), cell.back()}) &&
         !isDigit(cell[1]) && !contains(cell, ",");
}

/// Names such as 0, 1, 2, which pandas gives to columns that had none.
bool countsUp(const Strings& cells) {
  const std::size_t corner = cells.front().empty() ? 1 : 0;
  for (std::size_t index = corner; index < cells.size(); ++index) {
    if (cells[index] != std::to_string(index - corner)) {
      return false;
    }
  }
  return cells.size() > 3;
}

/// Finds the header among rows that hold only the table's columns.
class HeaderFinder {
public:
  HeaderFinder(const Rows& rows, const FrameHints& hints, Frame& frame)
      : rows_(rows), hints_(hints), frame_(frame), width_(frame.columns.size()) {
    std::vector<std::size_t> rowsByFill(width_ + 1);
    for (const Row& row : rows) {
      rowsByFill[row.fits(width_) ? row.filled() : 0] += 1;
    }
    for (std::size_t fill = 1; fill <= width_; ++fill) {
      usualFill_ = rowsByFill[fill] >= rowsByFill[usualFill_] ? fill : usualFill_;
    }
  }

  void find() {
    std::size_t top = nextFull(0);
    if (top == rows_.size()) {
      throw refusal(RefusalCode::notATable);
    }
    constexpr int mostTitles = 8;
    for (int titles = 0; titles < mostTitles && isTitle(top); ++titles) {
      top = nextFull(top + 1);
    }
    frame_.body = top;
    std::size_t titlesEnd = top;
    if (hints_.header != false && takeShortHeader(top)) {
      titlesEnd = top - 1;
    } else if (hints_.header ? *hints_.header : isHeader(top)) {
      frame_.header = rows_[top].cells;
      ++frame_.body;
      titlesEnd -= completeFromAbove(top) ? 1 : 0;
    }
    for (std::size_t index = 0; index < titlesEnd; ++index) {
      frame_.skipped.push_back(index);
    }
    if (!frame_.header.empty() && frame_.body < rows_.size() && isUnits(frame_.body)) {
      frame_.skipped.push_back(frame_.body++);
    }
  }

private:
  [[nodiscard]] std::size_t nextFull(std::size_t index) const {
    const auto isFull = [this](const Row& row) {
      return row.fits(width_) && 2 * row.filled() > usualFill_ &&
             (row.filled() > 1 || usualFill_ == 1);
    };
    while (index < rows_.size() && !isFull(rows_[index])) {
      ++index;
    }
    return index;
  }

  [[nodiscard]] Profile below(std::size_t index) const {
    return {std::span(rows_).subspan(index + 1), width_, rows_[index].cells};
  }

  [[nodiscard]] double evidenceOfNames(std::size_t index) const {
    return below(index).evidenceOfNames(rows_[index].cells);
  }

  /// Whether a row of the table's width stands above the real header.
  [[nodiscard]] bool isTitle(std::size_t index) const {
    const std::size_t next = nextFull(index + 1);
    if (next + 2 >= rows_.size() || hints_.header == false) {
      return false;
    }
    const Row& row = rows_[index];
    const Profile profile = below(next);
    const double evidence = profile.evidenceOfNames(rows_[next].cells);
    if (evidence < 2 || !profile.isForeign(rows_[next].cells) ||
        (next == index + 1 && isUnits(next))) {
      return false;
    }
    const bool groupsColumns = row.filled() < rows_[next].filled() ||
                               std::ranges::adjacent_find(row.cells) != row.cells.end();
    const bool standsApart = next > index + 1 || rows_[next].afterGap;
    const bool anyLineFits = hints_.form == Form::aligned;
    return row.isProse() || (row.startsAsComment() && row.cells.front() != "#") ||
           (evidence > 4 && (groupsColumns || (standsApart && (anyLineFits || width_ == 2)) ||
                             (anyLineFits && width_ > 2)));
  }

  [[nodiscard]] bool isHeader(std::size_t index) const {
    const Strings& cells = rows_[index].cells;
    if (!hints_.knownNames.empty()) {
      Dictionary known;
      for (const std::string& name : hints_.knownNames) {
        known.intern(fold(name));
      }
      const auto named =
          std::ranges::count_if(cells, [&](const auto& cell) { return known.has(fold(cell)); });
      if (2 * static_cast<std::size_t>(named) >= std::min<std::size_t>(width_, known.size())) {
        return true;
      }
      return rows_.size() > index + 3 && evidenceOfNames(index) > 4 &&
             below(index).isForeign(cells);
    }
    return countsUp(cells) || evidenceOfNames(index) > -1;
  }

  /// R and pandas print no name above the row names. Any other uneven header is refused.
  bool takeShortHeader(std::size_t top) {
    if (top == 0 || rows_[top].afterGap) {
      return false;
    }
    // A tibble has a row of types under its names.
    const std::size_t names =
        top > 1 && std::ranges::all_of(rows_[top - 1].cells, isBracketed) ? top - 2 : top - 1;
    const Row& above = rows_[names];
    const Profile profile(std::span(rows_).subspan(top), width_);
    if (above.fits(width_) || above.filled() + 1 < width_ || above.isProse() ||
        above.startsAsComment() ||
        (evidenceOfNames(top) > 2 && below(top).isForeign(rows_[top].cells))) {
      return false;
    }
    if (above.cells.size() + 1 == width_ && profile.isAllDistinct(0) &&
        !contains(rows_[top].cells[0], ".")) {
      frame_.header = above.cells;
      frame_.header.insert(frame_.header.begin(), "");
      return true;
    }
    if (above.filled() < 2) {
      return false;
    }
    throw unevenRow(above, width_, hints_.form);
  }

  /// Under a header of two rows, a name that spans both is in the upper one.
  bool completeFromAbove(std::size_t top) {
    if (top == 0 || rows_[top].afterGap || !rows_[top - 1].fits(width_) ||
        rows_[top - 1].filled() < 2) {
      return false;
    }
    for (std::size_t column = 0; column < width_; ++column) {
      if (frame_.header[column].empty() && !rows_[top - 1].cells[column].empty()) {
        frame_.header[column] = rows_[top - 1].cells[column];
        frame_.hasTwoRowHeader = true;
      }
    }
    return frame_.hasTwoRowHeader;
  }

  [[nodiscard]] bool isUnits(std::size_t index) const {
    const Row& row = rows_[index];
    if (!row.fits(width_) || index + 2 >= rows_.size()) {
      return false;
    }
    const Profile profile = below(index);
    std::size_t units = 0;
    std::size_t others = 0;
    for (std::size_t column = 0; column < width_; ++column) {
      const std::string& cell = row.cells[column];
      if (cell.empty() || isMissingNumber(cell)) {
        continue;
      }
      if (profile.expects(column, cell) || isNumber(cell)) {
        return false;
      }
      ++(isBracketed(cell) || profile.isNumeric(column) ? units : others);
    }
    const bool aboveIsHeader =
        index > 0 && !rows_[index - 1].isProse() && rows_[index - 1].filled() >= row.filled();
    return units > 0 && others == 0 && aboveIsHeader;
  }

  const Rows& rows_;
  const FrameHints& hints_;
  Frame& frame_;
  std::size_t width_;
  std::size_t usualFill_ = 1;
};

/// pandas and R print a wide table with dots for some of its columns, or in parts.
void checkIsWhole(const Rows& rows) {
  for (std::size_t index = 0; index + 2 < rows.size() && index < 3; ++index) {
    const Row& row = rows[index];
    if (row.cells.size() > 2 && row.cells.back() == "\\") {
      throw refusal(RefusalCode::wrappedTable, {std::to_string(row.line)});
    }
    const auto hasDots = [](const Row& each) {
      return each.filled() > 2 && std::ranges::any_of(each.cells, isEllipsis);
    };
    if (std::ranges::all_of(std::span(rows).subspan(index, 3), hasDots)) {
      throw refusal(RefusalCode::abridgedTable, {std::to_string(row.line)});
    }
  }
}

void checkIsTable(const Rows& rows, std::size_t width, Form form) {
  const std::size_t fitting = countFitting(rows, width);
  const auto single = static_cast<std::size_t>(std::ranges::count(rows, 1U, &Row::filled));
  if (width == 1 || (fitting < 3 && single > 2 * fitting) ||
      (form == Form::aligned && single > fitting)) {
    throw refusal(rows.size() > 1 ? RefusalCode::oneColumn : RefusalCode::notATable);
  }
  const auto prose = static_cast<std::size_t>(std::ranges::count_if(
      rows, [=](const Row& row) { return row.fits(width) && row.isProse(); }));
  const bool isScattered = fitting < 2 || (fitting < 4 && 2 * fitting <= rows.size());
  if ((form == Form::aligned && isScattered) ||
      (2 * prose > fitting && (form == Form::aligned || fitting < 4))) {
    throw refusal(RefusalCode::notATable);
  }
}

} // namespace

Frame findFrame(const Rows& rows, const FrameHints& hints) {
  if (rows.empty()) {
    throw refusal(RefusalCode::emptyInput);
  }
  checkIsWhole(rows);
  Frame frame;
  frame.width = usualWidth(rows);
  if (hints.knownNames.empty()) {
    checkIsTable(rows, frame.width, hints.form);
  }
  checkShape(0, frame.width);
  if (!hints.header && takeOrangeHeader(rows, frame)) {
    return frame;
  }
  const Block block = tableBlock(rows, frame.width);
  frame.firstCell = block.first;
  ColumnSettings undeclared;
  undeclared.provisional = true;
  frame.columns.assign(block.end - block.first, undeclared);

  Rows cropped = rows;
  for (Row& row : cropped) {
    row.crop(frame.width, frame.firstCell, frame.columns.size());
  }
  HeaderFinder(cropped, hints, frame).find();
  for (std::size_t index = 0; index < frame.header.size(); ++index) {
    std::string_view name = frame.header[index];
    takePrefix(name, index == 0 && !name.starts_with("# of") ? "# " : "");
    frame.columns[index].name = oneLine(name);
  }
  return frame;
}

Refusal unevenRow(const Row& row, std::size_t width, Form form) {
  const bool mayHoldSpace = form == Form::aligned && row.cells.size() > width;
  return refusal(mayHoldSpace ? RefusalCode::unevenWords : RefusalCode::unevenRow,
                 {std::to_string(row.line), std::to_string(row.cells.size()), std::to_string(width),
                  excerpt(row.text())});
}

} // namespace id3
