#include "core/table/forms/words.hpp"

#include "core/table/text.hpp"

#include <algorithm>
#include <array>

namespace id3 {
namespace {

/// Removes a quoted cell from the start of the text, if one is there and ends at a space.
std::optional<std::string_view> takeQuoted(std::string_view& text) {
  if (text.front() != '"' && text.front() != '\'') {
    return std::nullopt;
  }
  const std::size_t close = text.find(text.front(), 1);
  if (close == std::string_view::npos ||
      (close + 1 < text.size() && !contains(" \t", text.substr(close + 1, 1)))) {
    return std::nullopt;
  }
  const std::string_view cell = text.substr(1, close - 1);
  text.remove_prefix(close + 1);
  return cell;
}

Strings splitAtRuns(std::string_view line, std::size_t shortestRun) {
  Strings cells;
  std::size_t run = shortestRun;
  for (line = trim(line); !line.empty();) {
    if (const auto quoted = run >= shortestRun ? takeQuoted(line) : std::nullopt) {
      cells.emplace_back(*quoted);
      continue;
    }
    const char32_t c = takeCharacter(line);
    if (isSpace(c)) {
      run += c == '\t' || c == U'\u3000' ? 2 : 1;
      continue;
    }
    if (run >= shortestRun) {
      cells.emplace_back();
    } else if (run > 0) {
      cells.back() += ' ';
    }
    run = 0;
    appendCharacter(cells.back(), c);
  }
  return cells;
}

/// Typesetting puts spaces into "<= 30" and "31 . . . 40".
bool continuesRange(std::string_view cell, std::string_view word) {
  if (cell.empty() || word.empty()) {
    return false;
  }
  const bool isOpen = isDigit(cell.front()) && contains(cell, " ") && !isDigit(cell.back());
  if (isDigit(word.front())) {
    return isOpen || (cell.size() <= 3 && isOneOf(cell, "< <= > >= ≤ ≥"));
  }
  return isDigit(cell.front()) && word.size() <= 3 && isOneOf(word, ". .. ... … ~ to");
}

std::string joined(const Strings& words, std::size_t first, std::size_t count) {
  std::string phrase = words[first];
  for (std::size_t next = 1; next < count; ++next) {
    phrase += ' ' + words[first + next];
  }
  return phrase;
}

/// The best way found to fill some columns with some words.
struct Reading {
  int score = -1;
  bool isUnique = false;
  std::size_t lastCellWords = 0;
};

/// How well these words make a cell of the column: −1 where they cannot.
int cellScore(const Strings& words, std::size_t first, std::size_t count, std::size_t column,
              const Profile& profile) {
  if (profile.expects(column, joined(words, first, count))) {
    return 1;
  }
  // A value with a word after it is more likely a row with a cell too many.
  return count > 1 && profile.expects(column, words[first]) ? -1 : 0;
}

} // namespace

Strings splitAtSpaces(std::string_view line) {
  Strings cells;
  for (std::string& word : splitAtRuns(line, 1)) {
    if (!cells.empty() && continuesRange(cells.back(), word) &&
        contains(line, cells.back() + ' ' + word)) {
      cells.back() += ' ' + word;
    } else {
      cells.push_back(std::move(word));
    }
  }
  return cells;
}

Strings splitAtGaps(std::string_view line) {
  return splitAtRuns(line, 2);
}

Gutters::Gutters(const std::vector<std::string_view>& lines, bool wideIsTwo, bool joinsRagged)
    : wideIsTwo_(wideIsTwo) {
  std::vector<std::size_t> inked;
  std::vector<std::size_t> inkedByHeader;
  for (std::string_view line : lines) {
    for (std::size_t place = 0; !line.empty();) {
      const char32_t c = takeCharacter(line);
      const std::size_t end = place + widthOf(c, place);
      inked.resize(std::max(inked.size(), end));
      for (; place < end; ++place) {
        inked[place] += isSpace(c) ? 0 : 1;
      }
    }
    if (inkedByHeader.empty()) {
      inkedByHeader = inked;
    }
  }
  inkedByHeader.resize(inked.size());
  bool wasFull = true;
  for (std::size_t place = 0; place < inked.size(); ++place) {
    const std::size_t start = place;
    bool isFull = false;
    bool hasName = false;
    bool hasValues = false;
    for (; place < inked.size() && inked[place] > 0; ++place) {
      hasName = hasName || inkedByHeader[place] > 0;
      hasValues = hasValues || inked[place] > inkedByHeader[place];
      isFull = isFull || inked[place] - inkedByHeader[place] + 1 == lines.size();
    }
    const bool isTight = start > 1 && inked[start - 2] > 0;
    const bool isRagged = !std::exchange(wasFull, isFull) || !isFull;
    // Ink with no name, or with no values, is a further word of the column before it.
    if (hasValues && (starts_.empty() || (hasName && !(joinsRagged && isTight && isRagged)))) {
      starts_.push_back(start);
    }
  }
}

std::size_t Gutters::widthOf(char32_t c, std::size_t place) const {
  constexpr std::size_t tabStop = 8;
  const bool isWide = (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60);
  return c == '\t' ? tabStop - place % tabStop : isWide && wideIsTwo_ ? 2 : 1;
}

Strings Gutters::split(std::string_view line) const {
  Strings cells(std::max<std::size_t>(starts_.size(), 1));
  std::size_t column = 0;
  bool afterSpace = true;
  for (std::size_t place = 0; !line.empty();) {
    const char32_t c = takeCharacter(line);
    for (; column + 1 < starts_.size() && place >= starts_[column + 1]; ++column) {
      if (!afterSpace) {
        return {};
      }
    }
    appendCharacter(cells[column], c);
    afterSpace = isSpace(c);
    place += widthOf(c, place);
  }
  for (std::string& cell : cells) {
    cell = std::string(trim(cell));
    if (splitAtGaps(cell).size() > 1) {
      return {};
    }
  }
  return cells;
}

Strings joinValues(const Strings& words, std::size_t width, const Profile& profile) {
  constexpr std::size_t mostSpareWords = 8;
  if (words.size() <= width || words.size() > width + mostSpareWords) {
    return {};
  }
  // best[c][s] fills the first c columns with c + s words.
  const std::size_t spare = words.size() - width;
  std::vector<std::array<Reading, mostSpareWords + 1>> best(width + 1);
  best[0][0] = {0, true, 0};
  for (std::size_t column = 0; column < width; ++column) {
    for (std::size_t used = 0; used <= spare; ++used) {
      const Reading from = best[column][used];
      for (std::size_t extra = 0; from.score >= 0 && used + extra <= spare; ++extra) {
        const int score = cellScore(words, column + used, extra + 1, column, profile);
        Reading& to = best[column + 1][used + extra];
        if (score >= 0 && from.score + score >= to.score) {
          to = {from.score + score, from.isUnique && from.score + score > to.score, extra + 1};
        }
      }
    }
  }
  if (!best[width][spare].isUnique ||
      2 * static_cast<std::size_t>(best[width][spare].score) + 1 < width) {
    return {};
  }
  Strings cells(width);
  for (std::size_t column = width, used = spare; column-- > 0;) {
    const std::size_t count = best[column + 1][used].lastCellWords;
    used -= count - 1;
    cells[column] = joined(words, column + used, count);
  }
  return cells;
}

Strings joinNames(const Strings& words, std::size_t width) {
  Strings names;
  for (const std::string& word : words) {
    const char initial = word.empty() ? ' ' : word.front();
    const bool continues =
        !names.empty() &&
        (initial == '(' || initial == '[' ||
         (isLower(initial) && !names.back().empty() && !isLower(names.back().front())) ||
         isOneOf(word, "status rating rate income owner borrower level size length width group "
                       "score range played label name") ||
         (isOneOf(names.back(), "play buys buy has is will enjoy") &&
          !isLower(initial) == !isLower(names.back().front())));
    if (continues) {
      names.back() += ' ' + word;
    } else {
      names.push_back(word);
    }
  }
  return names.size() == width ? names : Strings();
}

} // namespace id3
