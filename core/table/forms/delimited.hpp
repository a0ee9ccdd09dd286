#pragma once

#include "core/table/read/scanner.hpp"

namespace id3 {

/// Cells between separators, quoted as in RFC 4180, with any line ends.
class DelimitedScanner final : public Scanner {
public:
  explicit DelimitedScanner(char separator, char quote = '"', std::size_t firstLine = 1)
      : separator_(separator), quote_(quote), line_(firstLine) {}

  std::size_t scan(std::string_view text, bool last, RowSink& sink) override;

private:
  // Each fills `cells_` from the row at the start of `text`, and returns where the row ends.
  // The first gives up, with npos, at a quote. The second does so if it needs more text.
  std::size_t splitPlain(std::string_view text);
  std::size_t splitQuoted(std::string_view text, bool last, RowSink& sink);
  void addCell(std::string_view cell);
  void unescapeCells();

  char separator_;
  char quote_;
  std::size_t line_;
  std::size_t linesInCells_ = 0;
  /// Only the first `cellCount_` are in use: the hot loop checks for room once in 64 bytes.
  std::vector<std::string_view> cells_;
  std::size_t cellCount_ = 0;
  std::vector<std::size_t> escapedCells_;
  std::string unescaped_;
};

/// Delimited text whose lines need mending first.
[[nodiscard]] std::unique_ptr<Scanner> mendingScanner(std::string (*mend)(std::string_view line),
                                                      char separator);

/// Turns the commas and semicolons of a Chinese keyboard into ASCII commas.
[[nodiscard]] std::string narrowCommas(std::string_view line);
/// Opens a row that a spreadsheet has saved as one quoted cell.
[[nodiscard]] std::string unquoteRow(std::string_view line);

} // namespace id3
