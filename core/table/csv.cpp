#include "core/table/csv.hpp"

#include "core/table/number.hpp"
#include "core/table/text.hpp"

namespace id3 {
namespace {

/// Whether a spreadsheet would take the text for a formula, or 10-30 for a date, or 007 for 7.
bool wouldBeReinterpreted(std::string_view text) {
  if (text.size() < 2) {
    return false;
  }
  if (contains("=+-@", text.substr(0, 1))) {
    return !isNumber(text);
  }
  const bool onlyDigitsAndDashes =
      text.find_first_not_of("0123456789-/:") == std::string_view::npos;
  return onlyDigitsAndDashes && (text.front() == '0' || !isNumber(text));
}

void appendCell(std::string& csv, std::string_view text) {
  const bool guarded = wouldBeReinterpreted(text);
  if (!guarded && text.find_first_of(",;|\"'\t\r\n") == std::string_view::npos) {
    csv += text;
    return;
  }
  // A leading tab keeps the cell text without being seen, and the reader trims it.
  csv += guarded ? "\"\t" : "\"";
  for (const char byte : text) {
    csv.append(byte == '"' ? 2 : 1, byte);
  }
  csv += '"';
}

template <class TextOf> void appendRow(std::string& csv, const Sheet& sheet, TextOf textOf) {
  for (const SheetColumn& column : sheet.columns) {
    appendCell(csv, textOf(column));
    csv += &column == &sheet.columns.back() ? "\r\n" : ",";
  }
}

} // namespace

std::string writeCsv(const Sheet& sheet, std::size_t first, std::size_t end) {
  std::string csv;
  if (first == 0) {
    appendRow(csv, sheet,
              [](const SheetColumn& column) -> std::string_view { return column.settings.name; });
  }
  for (std::size_t row = first; row < end && row < sheet.rowCount; ++row) {
    appendRow(csv, sheet, [row](const SheetColumn& column) { return column.at(row); });
  }
  return csv;
}

} // namespace id3
