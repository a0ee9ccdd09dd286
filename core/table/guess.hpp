#pragma once

// The default guesses about columns. Each is made once, and kept in the column's settings.

#include "core/table/sheet.hpp"

namespace id3 {

/// Whether a number such as 1,234 has a decimal comma, judged by the sheet's other numbers.
[[nodiscard]] bool prefersDecimalComma(const Sheet& sheet);

/// The column's decimal mark: by its own numbers where they tell, or else `preferComma`.
[[nodiscard]] bool hasDecimalComma(const SheetColumn& column, bool preferComma);

/// Sets the column's type, unless `typeIsDeclared`, its missing words and its decimal mark,
/// and whether its spellings are merged.
void guessValues(SheetColumn& column, const Census& census, bool typeIsDeclared, bool preferComma);

/// Whether it is a name such as ID or 编号, or is empty.
[[nodiscard]] bool isRowNumberName(std::string_view name);

/// Whether the column only names the rows. Its header must still be as the file had it.
[[nodiscard]] bool namesTheRows(const SheetColumn& column, const Census& census);

} // namespace id3
