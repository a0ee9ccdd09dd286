#include "core/table/guess.hpp"

#include "core/table/encode.hpp"
#include "core/table/number.hpp"
#include "core/table/text.hpp"
#include "core/table/units.hpp"

#include <algorithm>
#include <bitset>

namespace id3 {
namespace {

/// Positive if more of the column's numbers can only have a decimal comma than only a point.
int commaEvidence(const SheetColumn& column) {
  constexpr Code sampled = 500;
  int evidence = 0;
  Code numbers = 0;
  const Code texts = std::min(column.texts.size(), sampled);
  for (Code code = 0; code < texts; ++code) {
    std::string_view text = column.texts[code];
    takeUnit(text);
    const bool withComma = parseNumber(text, true).has_value();
    const bool withPoint = parseNumber(text, false).has_value();
    evidence += static_cast<int>(withComma) - static_cast<int>(withPoint);
    numbers += withComma || withPoint ? 1 : 0;
  }
  return 2 * numbers >= texts ? evidence : 0;
}

/// How many cells of each kind a column has.
struct Contents {
  std::size_t numbers = 0;
  std::size_t words = 0;
  /// Whether the numbers are whole, from −9 to 9, and repeat.
  bool areCodes = false;
  bool hasPlus = false;
  std::vector<std::string> missingNumbers;
};

Contents contentsOf(const SheetColumn& column, const Census& census) {
  constexpr int largestCode = 9;
  Contents contents;
  std::bitset<2 * largestCode + 1> codes;
  bool allSmall = true;
  for (const Occurrence& found : census) {
    const std::string_view text = column.texts[found.code];
    if (const auto number = parseNumber(text, column.settings.decimalComma)) {
      contents.numbers += found.count;
      allSmall = allSmall && std::abs(*number) <= largestCode && *number == std::floor(*number);
      if (allSmall) {
        codes[static_cast<std::size_t>(*number + largestCode)] = true;
      }
    } else if (isMissingNumber(text)) {
      contents.missingNumbers.emplace_back(text);
    } else if (!text.empty()) {
      contents.words += found.count;
      contents.hasPlus = contents.hasPlus || fold(text).find_first_not_of('+') == std::string::npos;
    }
  }
  contents.areCodes = allSmall && codes.count() < contents.numbers;
  return contents;
}

/// A stray word does not turn measurements into categories: it is reported instead.
bool areMeasurements(const Contents& contents) {
  const bool fewWords = contents.words == 0 || (contents.words == 1 && contents.numbers >= 4) ||
                        contents.words * 9 <= contents.numbers;
  return contents.numbers > 0 && fewWords && !contents.areCodes;
}

/// Whether letter case is the meaning: AA, Aa and aa would leave the column constant.
bool needsItsCase(const SheetColumn& column, const Census& census) {
  const ColumnSettings& settings = column.settings;
  Dictionary keys;
  for (const std::string& value : settings.values) {
    keys.intern(spellingKey(value));
  }
  if (!settings.values.empty()) {
    return keys.size() < settings.values.size();
  }
  std::size_t spellings = 0;
  for (const Occurrence& found : census) {
    const std::string_view text = column.texts[found.code];
    if (!settings.isMissing(text)) {
      ++spellings;
      if (keys.intern(spellingKey(text)) > 0 || isNumber(text)) {
        return false;
      }
    }
  }
  return spellings > 1;
}

bool ascendsInWholeNumbers(const SheetColumn& column, const Census& census) {
  std::optional<double> previous;
  for (const Occurrence& found : census) {
    const std::string_view text = column.texts[found.code];
    if (column.settings.isMissing(text)) {
      continue;
    }
    const auto number = parseNumber(text, column.settings.decimalComma);
    if (!number || found.count > 1 || *number != std::floor(*number) ||
        (previous && *number <= *previous)) {
      return false;
    }
    previous = number;
  }
  return previous.has_value();
}

/// The number of filled cells if no two are alike, or else 0.
std::size_t countIfAllDistinct(const SheetColumn& column, const Census& census) {
  Dictionary seen;
  for (const Occurrence& found : census) {
    const std::string_view text = column.texts[found.code];
    if (!column.settings.isMissing(text)) {
      const Code before = seen.size();
      if (found.count > 1 || seen.intern(text) < before) {
        return 0;
      }
    }
  }
  return seen.size();
}

} // namespace

bool prefersDecimalComma(const Sheet& sheet) {
  int evidence = 0;
  for (const SheetColumn& column : sheet.columns) {
    evidence += commaEvidence(column);
  }
  return evidence > 0;
}

bool hasDecimalComma(const SheetColumn& column, bool preferComma) {
  const int evidence = commaEvidence(column);
  return evidence == 0 ? preferComma : evidence > 0;
}

void guessValues(SheetColumn& column, const Census& census, bool typeIsDeclared, bool preferComma) {
  ColumnSettings& settings = column.settings;
  settings.decimalComma = hasDecimalComma(column, preferComma);
  const Contents contents = contentsOf(column, census);
  if (!typeIsDeclared) {
    const bool isNumeric = areMeasurements(contents) || isMeasuredInOneUnit(column, census);
    settings.type = isNumeric ? ColumnType::numeric : ColumnType::categorical;
  }
  const bool amongNumbers =
      settings.type == ColumnType::numeric || (contents.numbers > 0 && contents.words == 0);
  settings.missing = {"?"};
  for (const std::string& word : contents.missingNumbers) {
    const bool isDash = isOneOf(word, "- – —") && contents.words > 0 && !contents.hasPlus;
    const bool isDeclared = std::ranges::count(settings.values, word) > 0;
    if (word != "?" && !isDeclared && (amongNumbers || isDash || word == "？")) {
      settings.missing.push_back(word);
    }
  }
  settings.mergeSpellings = !needsItsCase(column, census);
}

bool isRowNumberName(std::string_view name) {
  const std::string folded = fold(name);
  std::string_view word = folded;
  takeSuffix(word, ".");
  for (const std::string_view ending :
       {"_id", " id", ".id", " no", "_no", " number", "编号", "序号", "編號", "序號"}) {
    if (word.ends_with(ending)) {
      return true;
    }
  }
  return word.empty() || name.ends_with("Id") || name.ends_with("ID") || word.starts_with("№") ||
         word.starts_with("unnamed") ||
         isOneOf(
             word,
             "# 1 id no nr nº n° num number nomor index idx row rowid rid tid sid sn s.no sno "
             "s/n sl.no sr.no serial day days case example instance sample record obs item "
             "hari dia día jour tag 样本 樣本 样例 实例 学号 學號 天 天数 日期 番号 번호 номер");
}

bool namesTheRows(const SheetColumn& column, const Census& census) {
  constexpr std::size_t fewRows = 5;
  const ColumnSettings& settings = column.settings;
  const std::size_t rows = column.cells.size();
  if (rows > 1 && isRowNumberName(settings.name) && 2 * census.size() > rows &&
      ascendsInWholeNumbers(column, census)) {
    return true;
  }
  if (settings.type == ColumnType::numeric || !settings.values.empty()) {
    return false;
  }
  const std::size_t distinct = countIfAllDistinct(column, census);
  return distinct > fewRows && 2 * distinct > rows;
}

} // namespace id3
