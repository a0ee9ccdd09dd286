#include "core/table/read/choose.hpp"

#include "core/table/read/delimited.hpp"
#include "core/table/read/forms.hpp"
#include "core/table/read/row.hpp"
#include "core/table/text.hpp"

#include <algorithm>

namespace id3 {
namespace {

/// Enough whole lines to judge by.
std::string_view sampleOf(std::string_view text) {
  constexpr std::size_t enoughBytes = 32'768;
  constexpr std::size_t fewestLines = 12;
  std::string_view rest = text;
  for (std::size_t lines = 0;
       !rest.empty() && (lines < fewestLines || text.size() - rest.size() < enoughBytes); ++lines) {
    takeLine(rest);
  }
  return text.substr(0, text.size() - rest.size());
}

Rows rowsOf(Scanner& scanner, std::string_view sample) {
  Sample sink;
  scanner.scan(sample, true, sink);
  return std::move(sink.rows);
}

bool isBetweenDigits(std::string_view before, std::string_view after) {
  return !before.empty() && !after.empty() && isDigit(before.back()) && isDigit(after.front());
}

/// Whether the row shows signs of another separator than the one that made it.
bool looksMiscut(const Row& row, std::optional<Separator> separator) {
  if (separator == Separator::comma) {
    // Decimal commas among spaces.
    const auto cutsWords = [](const auto& a, const auto& b) { return !isBetweenDigits(a, b); };
    return std::ranges::adjacent_find(row.cells, cutsWords) == row.cells.end() &&
           std::ranges::any_of(row.cells, [](const auto& cell) {
             return cell.find_first_of(" \t;") != std::string::npos;
           });
  }
  return separator == Separator::spaces &&
         std::ranges::any_of(row.cells, [](std::string_view cell) {
           const std::string_view before = takeUntil(cell, ",;|");
           return !cell.empty() && !isBetweenDigits(before, cell.substr(1));
         });
}

/// Counts the rows of the usual width, twice if they look well cut.
std::size_t regularity(const Rows& rows, std::optional<Separator> separator) {
  const std::size_t width = usualWidth(rows);
  std::size_t score = 0;
  for (const Row& row : rows) {
    if (row.fits(width) && row.filled() > 1) {
      score += looksMiscut(row, separator) ? 1 : 2;
    }
  }
  return score;
}

/// Weka and Python write CSV with single quotes.
char quoteOf(std::string_view sample, char separator) {
  DelimitedScanner scanner(separator);
  std::size_t opened = 0;
  std::size_t closed = 0;
  for (const Row& row : rowsOf(scanner, sample)) {
    for (const std::string& cell : row.cells) {
      opened += cell.starts_with('\'') ? 1 : 0;
      closed += cell.size() > 1 && cell.ends_with('\'') ? 1 : 0;
    }
  }
  return opened > 1 && opened == closed && !contains(sample, "\"") ? '\'' : '"';
}

Choice delimitedBy(Separator separator, char byte, std::string_view sample) {
  const Layout layout{Form::delimited, separator};
  DelimitedScanner plain(byte);
  const Rows rows = rowsOf(plain, sample);
  if (contains(sample, "\"") && usualWidth(rows) == 1 && rows.size() > 1) {
    return {mendingScanner(unquoteRow, byte), layout};
  }
  return {std::make_unique<DelimitedScanner>(byte, quoteOf(sample, byte)), layout};
}

Choice separatedBy(Separator separator, std::string_view sample) {
  switch (separator) {
  case Separator::comma:
    return delimitedBy(separator, ',', sample);
  case Separator::tab:
    return delimitedBy(separator, '\t', sample);
  case Separator::semicolon:
    return delimitedBy(separator, ';', sample);
  case Separator::bar:
    return {drawnScanner(), {Form::drawn, separator}};
  case Separator::fullWidthComma:
    return {mendingScanner(narrowCommas, ','), {Form::delimited, separator}};
  case Separator::spaces:
    break;
  }
  return {alignedScanner(sample), {Form::aligned, separator}};
}

/// From the first line by which Excel is told the separator.
std::optional<Separator> declaredSeparator(std::string_view sample) {
  takePrefix(sample, "\"");
  if (!takePrefix(sample, "sep=") || sample.empty()) {
    return std::nullopt;
  }
  const std::size_t index = std::string_view(",\t;|").find(sample.front());
  return index == std::string_view::npos ? std::nullopt
                                         : std::optional(static_cast<Separator>(index));
}

} // namespace

Choice chooseForm(std::string_view start, const ReadOptions& options) {
  if (options.isGrid) {
    return {std::make_unique<DelimitedScanner>('\t'), {}};
  }
  const std::string_view sample = sampleOf(start);
  if (const auto separator = options.separator ? options.separator : declaredSeparator(sample)) {
    return separatedBy(*separator, sample);
  }
  // A tie goes to the separator that is less likely to occur inside cells.
  Separator best = Separator::comma;
  std::size_t bestScore = 0;
  for (const Separator separator :
       {Separator::tab, Separator::bar, Separator::semicolon, Separator::comma,
        Separator::fullWidthComma, Separator::spaces}) {
    const std::size_t score =
        regularity(rowsOf(*separatedBy(separator, sample).scanner, sample), separator);
    if (score > bestScore) {
      best = separator;
      bestScore = score;
    }
  }
  return separatedBy(best, sample);
}

} // namespace id3
