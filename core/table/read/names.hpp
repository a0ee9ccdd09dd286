#pragma once

// What can be told of a header from its own cells, without the rows under it.

#include "core/table/read/row.hpp"

namespace id3 {

/// As units and types are written: (cm), [kg] or <chr>.
[[nodiscard]] bool isBracketed(std::string_view cell);
[[nodiscard]] bool isTypeName(std::string_view cell);

/// Names such as 0, 1, 2, which pandas gives to columns that had none.
[[nodiscard]] bool countsUp(const Strings& cells);
/// Exercises name their columns A, B, C, and may use the same letters as values.
[[nodiscard]] bool startsAlphabet(const Strings& cells);

/// Cuts a line into `width` names by any separator that gives so many. Empty if none does.
[[nodiscard]] Strings splitNames(std::string_view line, std::size_t width);
/// The `width` names of a header that line ends have broken, or none. If the pieces were cut at
/// spaces, their cells `areWords`, and a line end may also part two names.
[[nodiscard]] Strings joinBrokenNames(std::span<const Row> pieces, std::size_t width,
                                      bool areWords);

} // namespace id3
