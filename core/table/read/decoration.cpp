#include "core/table/read/decoration.hpp"

#include "core/table/text.hpp"

#include <algorithm>

namespace id3 {
namespace {

void replaceAll(std::string& text, std::string_view from, std::string_view to) {
  std::string replaced;
  std::string_view rest = text;
  for (std::size_t at = 0; (at = rest.find(from)) != std::string_view::npos;) {
    (replaced += rest.substr(0, at)) += to;
    rest.remove_prefix(at + from.size());
  }
  text = replaced += rest;
}

bool peelPrefix(std::string& line, std::string_view prefix) {
  const bool found = line.starts_with(prefix);
  line.erase(0, found ? prefix.size() : 0);
  return found;
}

bool peelQuotation(std::string& line) {
  return line == ">" ? peelPrefix(line, ">") : peelPrefix(line, "> ");
}

/// How R Markdown and reprex mark what a program printed.
bool peelOutputMark(std::string& line) {
  return peelPrefix(line, "## ") || peelPrefix(line, "#> ");
}

bool peelString(std::string& line) {
  std::string_view rest = trim(line);
  const std::string_view quote = rest.starts_with('"') ? "\"" : "'";
  const std::string_view inside = takePrefix(rest, quote) ? takeUntil(rest, quote) : "";
  if (inside.find_first_of(",; ") == std::string_view::npos || !takePrefix(rest, quote) ||
      rest.size() > 2 || rest.find_first_not_of(",+;]}) ") != std::string_view::npos) {
    return false;
  }
  line = std::string(inside.substr(0, inside.find("\\n")));
  return true;
}

bool peelFullStop(std::string& line) {
  std::string_view row = trim(line);
  const bool found = (takeSuffix(row, ";") || takeSuffix(row, "；") || takeSuffix(row, "。")) &&
                     row.find_first_of(";[]{}") == std::string_view::npos && !contains(row, "('") &&
                     !contains(row, "(\"") && !contains(row, "；");
  if (found) {
    line.resize(static_cast<std::size_t>(row.data() - line.data()) + row.size());
  }
  return found;
}

bool straightenQuotes(std::string& line) {
  const bool found = trim(line).starts_with("“");
  replaceAll(line, "“", "\"");
  replaceAll(line, "”", "\"");
  return found;
}

/// The codes with which a terminal colours its text.
void dropColours(std::string& text) {
  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    plain += takeUntil(rest, "\x1B");
    if (takePrefix(rest, "\x1B") && takePrefix(rest, "[")) {
      rest.remove_prefix(std::min(rest.find_first_not_of("0123456789;"), rest.size()));
      takePrefix(rest, "m");
    }
  }
  text = plain;
}

/// Whether `rowEnd` cuts the line into three parts or more, each with as many commas.
bool cutsIntoRows(std::string_view line, std::string_view rowEnd) {
  const auto commas = std::ranges::count(takeUntil(line, rowEnd), ',');
  std::size_t rows = 1;
  for (; takePrefix(line, rowEnd) && !line.empty(); ++rows) {
    if (std::ranges::count(takeUntil(line, rowEnd), ',') != commas) {
      return false;
    }
  }
  return commas > 0 && rows >= 3;
}

/// Chat windows and form fields turn line ends into spaces.
void restoreLineEnds(std::string& text) {
  const std::string_view line = trim(text);
  if (line.find_first_of("\r\n[{") != std::string_view::npos) {
    return;
  }
  if (line.starts_with('|') && contains(line, "--")) {
    replaceAll(text, "| |", "|\n|");
  } else if (cutsIntoRows(line, ";")) {
    replaceAll(text, ";", "\n");
  } else if (cutsIntoRows(line, " ")) {
    replaceAll(text, " ", "\n");
  }
}

} // namespace

void peelLines(std::string& text, Peel peel, std::size_t mostPlain) {
  std::string peeled;
  std::size_t decorated = 0;
  std::size_t plain = 0;
  for (std::string_view rest = text; !rest.empty() && plain <= mostPlain;) {
    std::string line(takeLine(rest));
    if (!trim(line).empty()) {
      ++(peel(line) ? decorated : plain);
    }
    (peeled += line) += '\n';
  }
  if (plain <= mostPlain && decorated > std::max<std::size_t>(2, plain)) {
    text = peeled;
  }
}

void undecorate(std::string& text) {
  constexpr std::size_t linesOfCode = 6;
  dropColours(text);
  restoreLineEnds(text);
  peelLines(text, peelQuotation, 0);
  peelLines(text, peelOutputMark, 2);
  peelLines(text, peelString, linesOfCode);
  peelLines(text, peelFullStop, 2);
  peelLines(text, straightenQuotes, 2);
}

} // namespace id3
