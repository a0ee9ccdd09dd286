// HTML as text: a saved page, a report that calls itself .xls, or a table inside Markdown.

#include "core/table/forms/forms.hpp"
#include "core/table/forms/markup.hpp"
#include "core/table/forms/spans.hpp"
#include "core/table/text.hpp"

namespace id3 {
namespace {

std::size_t spanIn(std::string_view tag, std::string_view attribute) {
  if (!skipPast(tag, attribute)) {
    return 1;
  }
  takePrefix(tag, "\"") || takePrefix(tag, "'");
  return takeCount(tag).value_or(1);
}

void readHtml(std::string_view text, RowSink& sink) {
  LineCounter lines(text);
  SpannedTables tables(false);
  std::string cell;
  std::string cellTag;
  std::size_t cellLine = 0;
  const auto endCell = [&] {
    if (!cellTag.empty()) {
      tables.addCell(cellLine, cell, spanIn(cellTag, "rowspan="), spanIn(cellTag, "colspan="));
    }
    cell.clear();
    cellTag.clear();
  };
  while (cell += takeUntil(text, "<&"), !text.empty()) {
    if (takePrefix(text, "&")) {
      appendReference(cell, text);
    } else if (takePrefix(text, "<!--")) {
      skipPast(text, "-->");
    } else if (takePrefix(text, "<") && !text.starts_with('/') &&
               (text.empty() || !isLetter(text.front()))) {
      cell += '<'; // As in <=30.
    } else {
      const std::string tag = fold(takeUntil(text, ">"));
      takePrefix(text, ">");
      std::string_view rest = tag;
      const bool closes = takePrefix(rest, "/");
      const std::string_view name = takeUntil(rest, " /");
      if (isOneOf(name, "td th")) {
        endCell();
        cellTag = closes ? "" : tag;
        cellLine = lines.lineAt(text);
      } else if (isOneOf(name, "tr table")) {
        endCell();
        name == "tr" ? tables.endRow() : tables.endTable();
      } else if (isOneOf(name, "script style") && !closes) {
        skipPast(text, "</" + std::string(name) + ">");
      } else if (isOneOf(name, "br p div li")) {
        cell += ' ';
      }
    }
  }
  endCell();
  tables.deliver(sink);
}

} // namespace

std::unique_ptr<Scanner> htmlScanner(std::string_view sample) {
  // A cell of some other form may hold markup, but not at the start of a line.
  bool startsWithTag = false;
  for (std::string_view rest = sample; !rest.empty() && !startsWithTag;) {
    std::string_view line = trim(takeLine(rest));
    startsWithTag = isOneOf(takeUntil(line, " >"), "<!doctype <html <meta <div <table <tbody <tr");
  }
  const bool hasCells = startsWithTag && (contains(sample, "<td") || contains(sample, "<TD") ||
                                          contains(sample, "<html"));
  return hasCells ? wholeScanner(readHtml) : nullptr;
}

} // namespace id3
