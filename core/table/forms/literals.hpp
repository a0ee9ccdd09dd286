#pragma once

// What Python, R, MATLAB, JSON, SQL and the C family share: values, in brackets, under names.

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace id3 {

/// A value, or a list in brackets of any kind.
struct Literal {
  /// The name that it is given with a colon or an assignment.
  std::string key;
  /// A value's text, or the words before a list's bracket, such as `np.array`.
  std::string text;
  std::vector<Literal*> items;
  std::size_t line = 0;
  std::size_t lastLine = 0;
  /// The opening bracket, or 0 for a value.
  char bracket = 0;
  /// The comma or semicolon before it, or 0.
  char separator = 0;
  bool isQuoted = false;
  /// A list that the text never closes.
  bool isOpen = false;
  /// A value with half a pair of quotes.
  bool isBroken = false;

  [[nodiscard]] bool isList() const { return bracket != 0; }
};

/// Every literal of a text, which need not be a valid program. The first is a list of those at the
/// top. A call that only wraps a literal, such as `np.array([…])`, is replaced by it.
[[nodiscard]] std::deque<Literal> parseLiterals(std::string_view text);

} // namespace id3
