#pragma once

// Numbers with a unit in letters, such as 125K, 170 cm or Rp 2.500. One of them alone may be a
// label, and 2m is not less than 170cm, so they are only numbers where a column agrees on the unit.

#include "core/table/sheet.hpp"

namespace id3 {

/// Removes the unit from such a number and returns it, folded. Otherwise returns nothing.
std::string takeUnit(std::string_view& text);

/// The unit that most of the column's texts have, or nothing.
[[nodiscard]] std::string usualUnit(const SheetColumn& column, const Census& census);

/// Whether the column has many different numbers, all in one unit, and no words.
[[nodiscard]] bool isMeasuredInOneUnit(const SheetColumn& column, const Census& census);

} // namespace id3
