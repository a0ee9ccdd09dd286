#include "core/table/read/builder.hpp"

#include "core/table/limits.hpp"
#include "core/table/number.hpp"
#include "core/table/read/sideways.hpp"
#include "core/table/text.hpp"

#include <algorithm>

namespace id3 {
namespace {

bool isTotal(std::string_view cell) {
  takeSuffix(cell, ":");
  return isOneOf(cell, "total totals sum average 合计 总计 合計 總計 jumlah") ||
         cell == "Grand Total";
}

/// Dots in place of rows, or the footer with which a console says that there are more.
bool admitsToOmitting(const Row& row) {
  const std::string text = row.text();
  return static_cast<std::size_t>(std::ranges::count_if(row.cells, isEllipsis)) == row.filled() ||
         (text.starts_with('#') && (contains(text, " more row") || contains(text, " more vari"))) ||
         text.starts_with("only showing top ") || text.starts_with("[ reached ");
}

/// A header can end so too, and a lone question mark is a missing value.
bool isQuestion(const Row& row) {
  std::string_view last = row.cells.back();
  return (takeSuffix(last, "?") || takeSuffix(last, "？")) && !last.empty();
}

std::size_t countFilled(const SheetColumn& column) {
  const Code empty = column.texts.find("");
  std::size_t filled = column.cells.size();
  for (const Occurrence& found : column.census()) {
    filled -= found.code == empty ? found.count : 0;
  }
  return filled;
}

} // namespace

SheetBuilder::SheetBuilder(const Layout& layout, FrameHints hints) : hints_(std::move(hints)) {
  sheet_.layout = layout;
  hints_.form = layout.form;
}

void SheetBuilder::refuse(const Refusal& refusal) {
  throw Refusal(refusal);
}

void SheetBuilder::declare(const std::vector<ColumnSettings>& columns) {
  checkShape(0, columns.size());
  frame_.emplace().width = columns.size();
  for (const ColumnSettings& settings : columns) {
    sheet_.columns.emplace_back().settings = settings;
  }
}

void SheetBuilder::note(std::size_t line, NoteCode code, std::string_view text) {
  sheet_.notes.addAtLine(line, code, {excerpt(text)});
}

void SheetBuilder::skip(std::size_t line, std::string_view text) {
  if (!skipped_) {
    skipped_ = {line, line, excerpt(text)};
  }
  skipped_->lastLine = std::max(skipped_->lastLine, line);
}

void SheetBuilder::noteSkipped() {
  if (const auto skipped = std::exchange(skipped_, std::nullopt)) {
    sheet_.notes.addAtLine(skipped->firstLine, NoteCode::skippedLines,
                           {std::to_string(skipped->lastLine), skipped->text});
  }
}

void SheetBuilder::startBody() {
  const Rows rows = std::move(head_.rows);
  const Frame frame = findFrame(rows, hints_);
  declare(frame.columns);
  frame_ = frame;
  sheet_.layout.header = !frame.header.empty();
  if (frame.isOrange) {
    sheet_.layout = {Form::orange, std::nullopt};
  }
  const auto skippedBelow = std::exchange(skipped_, std::nullopt);
  for (const std::size_t index : frame.skipped) {
    skip(rows[index].line, rows[index].text());
  }
  if (frame.header.empty() && hints_.knownNames.empty()) {
    sheet_.notes.add(NoteCode::noHeader);
  } else if (frame.hasTwoRowHeader) {
    sheet_.notes.add(NoteCode::twoRowHeader);
  }
  for (std::size_t index = frame.body; index < rows.size(); ++index) {
    afterGap_ = (afterGap_ || rows[index].afterGap) && index > frame.body;
    examine(rows[index]);
  }
  afterGap_ = afterGap_ || head_.endsInGap;
  if (skippedBelow) {
    noteSkipped();
    skipped_ = skippedBelow;
  }
}

bool SheetBuilder::mayOpenOddRow(std::string_view firstCell) const {
  const std::string_view cell = trim(firstCell);
  if (cell.empty() || isDigit(cell.back())) {
    return cell.empty() || (!frame_->header.empty() && cell == frame_->header.front()) ||
           cell.front() == '#';
  }
  return !isLetter(cell.front()) || isTotal(cell) ||
         (!frame_->header.empty() && cell == frame_->header.front());
}

void SheetBuilder::examine(Row row) {
  const std::size_t width = sheet_.columns.size();
  const std::string beside = row.crop(frame_->width, frame_->firstCell, width);
  if (!beside.empty() && !std::exchange(hasCellsBeside_, true)) {
    note(row.line, NoteCode::skippedBeside, beside);
  }
  if (row.filled() == 0 || row.isRule()) {
    afterGap_ = afterGap_ || row.filled() == 0;
    return;
  }

  const std::string& first = row.cells.front();
  const bool isComment =
      !sheet_.layout.marksItsRows() && row.startsAsComment() && !isFamiliar(0, first) &&
      (row.fits(width) ? (contains(first, " ") || row.filled() == 1) && countFamiliar(row) == 0
                       : 2 * countFamiliar(row) < row.cells.size());
  if (admitsToOmitting(row)) {
    throw refusal(RefusalCode::abridgedTable, {std::to_string(row.line)});
  }
  if (isComment || row.cells == frame_->header) {
    skip(row.line, row.text());
    return;
  }
  row.afterGap = std::exchange(afterGap_, false);
  constexpr std::size_t mostStrays = 10'000;
  if (row.fits(width) && !isDoubtful(row)) {
    settleStraysInside();
    if (isPredictable() && width > 2 && countFamiliar(row) == 0) {
      note(row.line, NoteCode::oddRow, row.text());
    }
    store(row);
  } else if (strays_.push_back(std::move(row)); strays_.size() > mostStrays) {
    settleStraysInside();
  }
}

/// Whether a row of the right width could be a total, a footnote, or prose that happens to fit.
bool SheetBuilder::isDoubtful(const Row& row) const {
  if (sheet_.layout.marksItsRows() || sheet_.rowCount < 2) {
    return false;
  }
  const std::size_t width = row.cells.size();
  if ((isTotal(row.cells.front()) && !isFamiliar(0, row.cells.front())) ||
      (row.filled() == 1 && width > 2)) {
    return true;
  }
  const bool followsProse =
      !strays_.empty() && (strays_.front().afterGap || !strays_.back().fits(width));
  const bool standsApart = (row.afterGap && !hasGaps_) || followsProse;
  if (!standsApart) {
    return countFamiliar(row) == 0 && (row.isProse() || isQuestion(row));
  }
  return 2 * row.filled() <= width || countFamiliar(row) == 0 ||
         (sheet_.layout.form == Form::aligned && 2 * countFamiliar(row) < width);
}

bool SheetBuilder::isFamiliar(std::size_t column, std::string_view cell) const {
  if (column >= sheet_.columns.size() || sheet_.rowCount == 0 || cell.empty()) {
    return false;
  }
  const SheetColumn& seen = sheet_.columns[column];
  return seen.texts.has(cell) || (isNumber(cell) && isNumber(seen.at(sheet_.rowCount - 1)));
}

std::size_t SheetBuilder::countFamiliar(const Row& row) const {
  std::size_t familiar = 0;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    familiar += isFamiliar(column, row.cells[column]) ? 1 : 0;
  }
  return familiar;
}

/// Whether the rows so far lead one to expect something familiar in the next.
bool SheetBuilder::isPredictable() const {
  constexpr std::size_t fewestRows = 5;
  const auto repeats = [this](const SheetColumn& column) {
    return 2 * std::size_t{column.texts.size()} <= sheet_.rowCount || isNumber(column.texts[0]);
  };
  return sheet_.rowCount >= fewestRows && std::ranges::count_if(sheet_.columns, repeats) > 1;
}

/// Whether a short row lacks some other cell than its last.
bool SheetBuilder::isShifted(const Row& row) const {
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    if (!isFamiliar(column, row.cells[column]) && isFamiliar(column + 1, row.cells[column])) {
      return true;
    }
  }
  return false;
}

void SheetBuilder::store(const Row& row) {
  noteSkipped();
  hasGaps_ = hasGaps_ || row.afterGap;
  Strings cells = row.cells;
  cells.resize(sheet_.columns.size());
  store(row.line, PaddedCells(cells).views());
}

void SheetBuilder::settleStraysInside() {
  for (const Row& row : std::exchange(strays_, {})) {
    if (!row.fits(sheet_.columns.size())) {
      throw unevenRow(row, sheet_.columns.size(), sheet_.layout.form);
    }
    if (countFamiliar(row) == 0) {
      note(row.line, NoteCode::oddRow, row.text());
    }
    store(row);
  }
}

void SheetBuilder::settleStraysBelow() {
  const std::size_t width = sheet_.columns.size();
  const bool isStrict = sheet_.layout.form != Form::aligned;
  bool hasEnded = false;
  for (const Row& row : strays_) {
    const std::size_t familiar = countFamiliar(row);
    const bool isNear = !row.afterGap && !row.isProse();
    const bool resemblesRows =
        (isNear || row.cells.size() > 1) &&
        (2 * familiar >= row.cells.size() + (isStrict ? 0 : 1) || (isNear && isShifted(row)));
    const bool isData = row.fits(width) ? isNear && familiar > 0 && !isTotal(row.cells.front())
                                        : resemblesRows ||
                                              (isStrict && isNear && row.filled() > 1 &&
                                               (familiar > 0 || !isPredictable())) ||
                                              sheet_.layout.marksItsRows();
    hasEnded = hasEnded || !isData;
    if (hasEnded) {
      skip(row.line, row.text());
    } else if (row.fits(width)) {
      store(row);
    } else if (row.cells.size() + 1 == width && !isShifted(row)) {
      note(row.line, NoteCode::shortRow, row.text());
      store(row);
    } else {
      throw unevenRow(row, width, sheet_.layout.form);
    }
  }
}

/// An empty column with a name is kept but ignored. Remarks at the right have no name and few
/// cells.
void SheetBuilder::dropEmptyColumns() {
  std::vector<SheetColumn>& columns = sheet_.columns;
  bool isAtRight = true;
  std::size_t dropped = 0;
  for (std::size_t index = columns.size(); index-- > 0 && columns.size() > 1;) {
    SheetColumn& column = columns[index];
    const std::size_t filled = column.texts.has("") ? countFilled(column) : sheet_.rowCount;
    const bool isRemark = isAtRight && sheet_.layout.header && 2 * filled < sheet_.rowCount;
    if (!column.settings.name.empty() || (filled > 0 && !isRemark)) {
      isAtRight = false;
      if (filled == 0 && hints_.knownNames.empty()) {
        column.settings.role = ColumnRole::ignored;
        sheet_.notes.add(NoteCode::emptyColumn, {column.settings.name});
      }
      continue;
    }
    if (filled == 0) {
      ++dropped;
    } else {
      const Census census = column.census();
      const Occurrence& remark = census[column.texts[census.front().code].empty() ? 1 : 0];
      note(sheet_.lineOf(remark.firstRow).value_or(1), NoteCode::skippedBeside,
           column.texts[remark.code]);
    }
    columns.erase(columns.begin() + static_cast<std::ptrdiff_t>(index));
  }
  if (dropped > 0) {
    sheet_.notes.add(NoteCode::blankColumns, {std::to_string(dropped)});
  }
}

Sheet SheetBuilder::finish() {
  if (!frame_) {
    if (!hints_.header && turnUpright(head_.rows)) {
      hints_.header = true;
      note(NoteCode::sideways);
    }
    startBody();
  }
  settleStraysBelow();
  noteSkipped();
  if (sheet_.rowCount == 0) {
    throw refusal(RefusalCode::noRows);
  }
  const bool isByPosition = !hints_.knownNames.empty() && !sheet_.layout.header;
  if (!sheet_.layout.declaresTypes() && !isByPosition) {
    dropEmptyColumns();
  }
  if (sheet_.columns.size() < 2 && hints_.knownNames.empty()) {
    throw refusal(RefusalCode::oneColumn);
  }
  return std::move(sheet_);
}

} // namespace id3
