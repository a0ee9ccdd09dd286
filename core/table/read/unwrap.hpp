#pragma once

#include "core/table/read/row.hpp"

namespace id3 {

/// A text without what a blog or a program puts around a table of any form.
/// Each line keeps its number.
struct Unwrapped {
  std::string text;
  bool hadLineNumbers = false;
  /// The first line of the program above the string that held the table.
  std::string program;
};

[[nodiscard]] Unwrapped unwrap(std::string_view text);

} // namespace id3
