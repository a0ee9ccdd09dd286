// A names file lists the classes, or in C5.0 names the class column. Then it has an entry such as
// "outlook: sunny, rain." for each column. In both files a bar starts a comment, and a backslash
// makes the next character ordinary.

#include "core/table/forms/forms.hpp"
#include "core/table/forms/plain_line.hpp"
#include "core/table/limits.hpp"
#include "core/table/text.hpp"

#include <algorithm>

namespace id3 {
namespace {

struct Entry {
  std::string name;
  Strings values{""};

  /// Returns whether the entry is complete, as it is unless the line ends in a comma or a colon.
  bool addLine(std::string_view line, bool mayHaveName) {
    bool endsInPoint = false;
    for (std::size_t at = 0; at < line.size() && line[at] != '|'; ++at) {
      endsInPoint = line[at] == '.' || (endsInPoint && (line[at] == ' ' || line[at] == '\t'));
      if (line[at] == ',') {
        values.emplace_back();
      } else if (line[at] == ':' && mayHaveName && name.empty() && values.size() == 1) {
        name = oneLine(std::exchange(values.back(), {}));
      } else {
        at += line[at] == '\\' && at + 1 < line.size() ? 1 : 0;
        values.back() += line[at];
      }
    }
    if (endsInPoint) {
      values.back().resize(values.back().rfind('.'));
    }
    return endsInPoint || !trim(values.back()).empty();
  }

  [[nodiscard]] bool isBlank() const { return values.size() == 1 && trim(values[0]).empty(); }
};

ColumnSettings columnOf(const Entry& entry) {
  ColumnSettings column;
  column.name = entry.name;
  std::string_view first = entry.values.size() == 1 ? trim(entry.values[0]) : std::string_view();
  const std::string_view type = takeUntil(first, " ");
  if (isOneOf(type, "continuous")) {
    column.type = ColumnType::numeric;
  } else if (isOneOf(type, "ignore label")) {
    column.role = ColumnRole::ignored;
    column.provisional = true;
  } else if (!isOneOf(type, "discrete symbolic date time timestamp")) {
    for (const std::string& text : entry.values) {
      std::string_view value = trim(text);
      takePrefix(value, "[ordered]");
      column.values.emplace_back(trim(value));
    }
  }
  return column;
}

/// Empty if the text is not in this format: many a names file is only a description in prose.
std::vector<ColumnSettings> declaredColumns(std::string_view names) {
  std::vector<ColumnSettings> columns;
  std::optional<ColumnSettings> classes;
  for (Entry entry; !names.empty() && columns.size() <= maxColumns;) {
    if (!entry.addLine(takeLine(names), true)) {
      continue;
    }
    if (!entry.name.empty()) {
      columns.push_back(columnOf(entry));
    } else if (columns.empty() && !classes) {
      classes = columnOf(entry);
    } else {
      return {};
    }
    entry = {};
  }
  if (!classes || columns.empty()) {
    return columns;
  }
  for (ColumnSettings& column : columns) {
    if (classes->values == Strings{column.name}) {
      column.role = ColumnRole::target;
      return columns;
    }
  }
  classes->name = "class";
  classes->role = ColumnRole::target;
  columns.push_back(*classes);
  return columns;
}

class C45Scanner final : public LineScanner {
public:
  explicit C45Scanner(std::vector<ColumnSettings> columns) : columns_(std::move(columns)) {}

private:
  void split(std::size_t line, std::string_view text, RowSink& sink) override {
    if (line == 1) {
      sink.declare(columns_);
    }
    if (const auto cells = plain_.cut(text); cells.size() > 1 && !trim(text).ends_with('.')) {
      sink.take(line, cells);
      return;
    }
    Entry row;
    row.addLine(text, false);
    if (!row.isBlank()) {
      sink.put(line, row.values);
    }
  }

  std::vector<ColumnSettings> columns_;
  PlainCutter plain_{',', "|\\"};
};

} // namespace

std::unique_ptr<Scanner> c45Scanner(std::string_view sample, std::string_view names) {
  std::vector<ColumnSettings> columns = declaredColumns(names);
  while (columns.size() > 1 && !sample.empty()) {
    Entry row;
    row.addLine(takeLine(sample), false);
    if (row.values.size() == columns.size()) {
      return std::make_unique<C45Scanner>(std::move(columns));
    }
  }
  return nullptr;
}

} // namespace id3
