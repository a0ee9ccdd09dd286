#include "core/table/read/unwrap.hpp"

#include "core/table/number.hpp"
#include "core/table/read/decoration.hpp"
#include "core/table/read/notation.hpp"
#include "core/table/text.hpp"

#include <algorithm>

namespace id3 {
namespace {

using Lines = std::vector<std::string_view>;

/// Blanks a run of lines 1, 2, 3 above or below the text: a listing's margin, copied apart from it.
bool dropMargin(Lines& lines) {
  const auto isFilled = [](std::string_view line) { return !trim(line).empty(); };
  const auto filled = static_cast<std::size_t>(std::ranges::count_if(lines, isFilled));
  for (auto first = lines.begin(); first != lines.end(); ++first) {
    auto end = first;
    while (end != lines.end() && trim(*end) == std::to_string(end - first + 1)) {
      ++end;
    }
    const auto count = static_cast<std::size_t>(end - first);
    if (count >= 4 && 3 * count >= filled && count < filled - 2) {
      std::fill(first, end, std::string_view());
      return true;
    }
  }
  return false;
}

/// Whether the text has separators of its own, so that a number before it is not its first cell.
bool hasOwnSeparators(std::string_view text, bool afterTab) {
  if (contains(text, "\t")) {
    return !afterTab;
  }
  const bool isOneWord = !contains(text, " ");
  return text.find_first_of("[]{}&|;@") != std::string_view::npos || contains(text, "，") ||
         contains(text, ", ") || (contains(text, ",") && isOneWord && !isNumber(text));
}

/// Removes the numbers from lines that count up, if every line has one.
bool dropLineNumbers(Lines& lines) {
  Lines rest;
  std::optional<std::size_t> previous;
  std::size_t numbered = 0;
  std::size_t separated = 0;
  for (std::string_view line : lines) {
    line = trimStart(line);
    if (!line.empty()) {
      const auto number = takeCount(line);
      const bool hasMark =
          !isNumber(line.substr(0, 2)) &&
          (takePrefix(line, ".") || takePrefix(line, ":") || takePrefix(line, ")"));
      const bool isApart =
          hasMark || line.empty() || trimStart(line) != line || line.find_first_of("[{") == 0;
      if (!number || !isApart || (previous && *number != *previous + 1)) {
        return false;
      }
      previous = number;
      const bool afterTab = line.starts_with('\t');
      line = trimStart(line);
      numbered += line.empty() ? 0 : 1;
      separated += (hasMark && !line.empty()) || hasOwnSeparators(trim(line), afterTab) ? 1 : 0;
    }
    rest.push_back(line);
  }
  if (numbered < 3 || 3 * separated <= numbered) {
    return false;
  }
  lines = rest;
  return true;
}

bool hasSpacesOnlyAfterCommas(std::string_view row) {
  const auto partsWords = [](char before, char byte) { return byte == ' ' && before != ','; };
  return contains(row, ",") && std::ranges::adjacent_find(row, partsWords) == row.end();
}

/// Removes a mark such as "1." or "Example 1:" from before a row, and returns its number.
std::optional<std::size_t> takeListMark(std::string_view& line) {
  constexpr std::size_t longestLabel = 16;
  std::string_view rest = line;
  const std::string_view label = takeUntil(rest, "0123456789,;|\t[{<>=\"'");
  const auto number = takeCount(rest);
  const bool hasMark = takePrefix(rest, ".") || takePrefix(rest, ":") || takePrefix(rest, ")") ||
                       takePrefix(rest, "：") || takePrefix(rest, "、");
  const std::string_view row = trim(rest);
  const bool isApart = hasMark || (rest.starts_with(' ') && hasSpacesOnlyAfterCommas(row));
  if (!number || !isApart || label.size() > longestLabel || contains(label, "，") || row.empty() ||
      isDigit(rest.front()) || row.find_first_of(",;|&") == 0 || row.starts_with("，") ||
      !hasOwnSeparators(row, true)) {
    return std::nullopt;
  }
  line = row;
  return number;
}

/// Removes the marks of a numbered list that takes most lines. Its header has none.
bool dropListMarks(Lines& lines) {
  Lines rest = lines;
  std::size_t marked = 0;
  std::size_t filled = 0;
  for (std::string_view& line : rest) {
    filled += trim(line).empty() ? 0 : 1;
    if (const auto number = takeListMark(line); number && *number != ++marked) {
      return false;
    }
  }
  if (marked < 3 || 2 * marked <= filled) {
    return false;
  }
  lines = rest;
  return true;
}

/// Whether the text ends as `data =` or `StringIO(` do, and not inside a quoted cell of CSV.
bool awaitsValue(std::string_view code) {
  constexpr std::size_t longestLine = 100;
  std::string_view line = code.substr(code.size() - std::min(code.size(), longestLine));
  line.remove_prefix(line.find_last_of("\r\n") + 1);
  if (!takeSuffix(line, "=") && !takeSuffix(line, "(")) {
    return false;
  }
  line = trim(line);
  return !line.empty() && !contains(line, "\"") && (isLetter(line.back()) || isDigit(line.back()));
}

/// The inside of a string of several lines that a program assigns or passes on.
std::string_view longString(std::string_view text) {
  for (const std::string_view quotes : {R"(""")", "'''", "\"", "`"}) {
    for (std::string_view rest = text; skipPast(rest, quotes);) {
      const std::string_view before =
          trim(text.substr(0, text.size() - rest.size() - quotes.size()));
      const std::string_view inside = rest.substr(0, rest.find(quotes));
      if (skipPast(rest, quotes) && awaitsValue(before) &&
          LineCounter(inside).lineAt(inside.substr(inside.size())) > 3) {
        return inside;
      }
    }
  }
  return {};
}

} // namespace

Unwrapped unwrap(std::string_view text) {
  Lines lines;
  for (std::string_view rest = text; !rest.empty();) {
    lines.push_back(takeLine(rest));
  }
  Unwrapped unwrapped;
  unwrapped.hadLineNumbers = dropMargin(lines) || dropLineNumbers(lines) || dropListMarks(lines);
  std::string joined;
  for (std::size_t index = 0; unwrapped.hadLineNumbers && index < lines.size(); ++index) {
    joined += lines[index];
    joined += '\n';
  }
  text = unwrapped.hadLineNumbers ? joined : text;
  if (std::string_view inside = longString(text); !inside.empty()) {
    unwrapped.text.assign(LineCounter(text).lineAt(inside) - 1, '\n');
    unwrapped.program = takeLine(text);
    takePrefix(inside, "\\");
    text = inside;
  }
  unwrapped.text += text;
  undecorate(unwrapped.text);
  simplifyNotation(unwrapped.text);
  return unwrapped;
}

} // namespace id3
