#include "core/table/read/scanner.hpp"

#include "core/table/limits.hpp"
#include "core/table/text.hpp"

namespace id3 {

PaddedCells::PaddedCells(const Strings& cells) : views_(cells.size()) {
  for (const std::string& cell : cells) {
    characters_ += cell;
  }
  characters_.append(Dictionary::padding, ' ');
  const char* start = characters_.data();
  for (std::size_t index = 0; index < cells.size(); ++index) {
    views_[index] = {start, cells[index].size()};
    start += cells[index].size();
  }
}

std::size_t LineScanner::scan(std::string_view text, bool last, RowSink& sink) {
  std::string_view lines = text;
  if (!last) {
    takeSuffix(lines, "\r"); // Its line feed may be yet to come.
    lines = lines.substr(0, lines.find_last_of("\r\n") + 1);
  }
  const std::size_t taken = lines.size();
  while (!lines.empty()) {
    split(++line_, takeLine(lines), sink);
  }
  checkRowLength(text.size() - taken, line_ + 1, sink);
  return taken;
}

std::size_t WholeScanner::scan(std::string_view text, bool last, RowSink& sink) {
  if (text.size() > maxWholeBytes) {
    sink.refuse(refusal(RefusalCode::formTooLarge, {std::to_string(maxWholeBytes >> 20U)}));
  }
  if (!last) {
    return 0;
  }
  read(text, sink);
  return text.size();
}

void checkRowLength(std::size_t bytes, std::size_t line, RowSink& sink) {
  if (bytes > maxRowBytes) {
    sink.refuse(refusal(RefusalCode::lineTooLong,
                        {std::to_string(line), std::to_string(maxRowBytes >> 20U)}));
  }
}

} // namespace id3
