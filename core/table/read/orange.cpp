#include "core/table/read/orange.hpp"

#include "core/table/text.hpp"

#include <algorithm>

namespace id3 {
namespace {

/// Splits at spaces, except those after a backslash.
Strings wordsOf(std::string_view text) {
  Strings words;
  for (bool continues = false; !text.empty(); takePrefix(text, " ")) {
    std::string_view word = takeUntil(text, " ");
    const bool isEscaped = takeSuffix(word, "\\");
    (continues ? words.back() += ' ' : words.emplace_back()) += word;
    continues = isEscaped;
  }
  return words;
}

bool applyType(std::string_view type, ColumnSettings& column) {
  if (isOneOf(type, "c continuous numeric n")) {
    column.type = ColumnType::numeric;
  } else if (isOneOf(type, "s string text")) {
    column.role = ColumnRole::ignored;
  } else if (contains(type, " ")) {
    column.values = wordsOf(type);
  } else if (!isOneOf(type, "d discrete categorical")) {
    return type.empty() || isOneOf(type, "t time");
  }
  column.provisional = false;
  return true;
}

bool applyFlag(std::string_view flag, ColumnSettings& column) {
  if (isOneOf(flag, "c class")) {
    column.role = ColumnRole::target;
  } else if (isOneOf(flag, "m meta i ignore")) {
    column.role = ColumnRole::ignored;
  } else if (isOneOf(flag, "w weight")) {
    column.role = ColumnRole::weight;
  } else {
    return flag.empty() || contains(flag, "=");
  }
  return true;
}

/// Returns how many rows the header takes, or 0.
std::size_t readThreeLines(const Rows& rows, std::vector<ColumnSettings>& columns) {
  if (rows.size() < 3 || !rows[1].fits(columns.size()) || rows[1].afterGap) {
    return 0;
  }
  const bool hasFlags = !rows[2].afterGap;
  Strings flags = hasFlags ? rows[2].cells : Strings();
  flags.resize(columns.size());
  bool hasWord = false;
  bool isSparse = false;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const std::string& type = rows[1].cells[index];
    const auto apply = [&](const std::string& flag) { return applyFlag(flag, columns[index]); };
    if (!applyType(type, columns[index]) || !std::ranges::all_of(wordsOf(flags[index]), apply)) {
      return 0;
    }
    hasWord = hasWord || isOneOf(type, "discrete continuous") || flags[index] == "class";
    isSparse =
        isSparse || (flags[index].empty() && type.size() == 1 && rows.back().cells.size() > index &&
                     rows.back().cells[index].size() > 1);
  }
  // Rows of data can consist of the letters c and d too.
  return hasWord || isSparse ? (hasFlags ? 3 : 2) : 0;
}

bool readPrefixes(std::vector<ColumnSettings>& columns) {
  std::size_t prefixed = 0;
  for (ColumnSettings& column : columns) {
    std::string_view name = column.name;
    const std::string_view prefix = takeUntil(name, "#");
    if (prefix.empty() || prefix.size() > 2 || name.size() < 2 ||
        prefix.find_first_not_of("cmiCDST") != std::string_view::npos) {
      continue;
    }
    for (const char& letter : prefix) {
      (isLower(letter) ? applyFlag : applyType)({&letter, 1}, column);
    }
    column.name = std::string(name.substr(1));
    ++prefixed;
  }
  return 2 * prefixed > columns.size();
}

} // namespace

bool takeOrangeHeader(const Rows& rows, Frame& frame) {
  if (!rows.front().fits(frame.width)) {
    return false;
  }
  std::vector<ColumnSettings> named(frame.width);
  for (std::size_t index = 0; index < named.size(); ++index) {
    named[index].name = oneLine(rows.front().cells[index]);
    named[index].provisional = true;
  }
  std::vector<ColumnSettings> columns = named;
  frame.body = readThreeLines(rows, columns);
  if (frame.body == 0) {
    columns = named;
    if (!readPrefixes(columns)) {
      return false;
    }
    frame.body = 1;
  }
  frame.columns = columns;
  frame.header = rows.front().cells;
  frame.isOrange = true;
  return true;
}

} // namespace id3
