#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace id3 {

/// Why the core declined a request. Each comment lists the code's arguments, in order.
enum class RefusalCode : std::uint8_t {
  outOfMemory,

  // Reading a table
  noRows,

  // Growing a tree
  noSuchNode,
  noSuchCase,
  noTree,
  noLabelledRows,
  needsClasses,
  badCounts,
  badOption,    // the option's name
  tooManyNodes, // the limit
};

/// Thrown for input that cannot be used. It has no words: the locales supply them.
struct Refusal {
  RefusalCode code{};
  std::vector<std::string> args;
};

} // namespace id3
