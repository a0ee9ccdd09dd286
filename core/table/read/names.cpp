#include "core/table/read/names.hpp"

#include "core/table/forms/delimited.hpp"
#include "core/table/forms/words.hpp"
#include "core/table/text.hpp"

namespace id3 {

bool isBracketed(std::string_view cell) {
  return cell.size() > 2 && contains("() [] <>", std::string{cell.front(), cell.back()}) &&
         !isDigit(cell[1]) && !contains(cell, ",");
}

bool countsUp(const Strings& cells) {
  const std::size_t corner = cells.front().empty() ? 1 : 0;
  for (std::size_t index = corner; index < cells.size(); ++index) {
    if (cells[index] != std::to_string(index - corner)) {
      return false;
    }
  }
  return cells.size() > 3;
}

bool startsAlphabet(const Strings& cells) {
  const std::size_t corner = cells.front().empty() ? 1 : 0;
  return cells.size() > corner + 2 && fold(cells[corner]) == "a" && fold(cells[corner + 1]) == "b";
}

bool isTypeName(std::string_view cell) {
  return isOneOf(cell, "str string varchar cat categorical nominal bool boolean int int32 int64 "
                       "i32 i64 integer float float64 f32 f64 double numeric real object");
}

Strings splitNames(std::string_view line, std::size_t width) {
  takePrefix(line, "#");
  Strings names = splitAtSpaces(line);
  if (names.size() != width) {
    names.clear();
    const std::string narrowed = narrowCommas(line);
    for (line = narrowed; !line.empty(); line = trim(line.substr(line.empty() ? 0 : 1))) {
      names.emplace_back(trim(takeUntil(line, ",;\t")));
    }
  }
  return names.size() == width ? names : Strings();
}

Strings joinBrokenNames(std::span<const Row> pieces, std::size_t width, bool areWords) {
  Strings names;
  for (const Row& piece : pieces) {
    bool goesOn = !names.empty() && !areWords;
    for (const std::string& cell : piece.cells) {
      (std::exchange(goesOn, false) ? names.back() += ' ' : names.emplace_back()) += cell;
    }
  }
  if (areWords) {
    return names.size() > width ? joinNames(names, width) : Strings();
  }
  return names.size() == width ? names : Strings();
}

} // namespace id3
