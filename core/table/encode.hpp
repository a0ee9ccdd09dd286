#pragma once

#include "core/table/sheet.hpp"

namespace id3 {

/// What encoding a column found, beside its values.
struct Findings {
  std::size_t missingCount = 0;
  Notes notes;
};

/// The same for all spellings of one value.
[[nodiscard]] std::string spellingKey(std::string_view text);

/// Turns a column's text into values by `settings`, which need not be the column's own.
/// A value that `settings.values` does not list, if it lists any, gets the note `unlisted`.
[[nodiscard]] Column encode(const SheetColumn& source, const Census& census,
                            const ColumnSettings& settings, NoteCode unlisted, Findings& findings);

/// Appends the notes to `list`, each with its column, and with the line of its row.
void listNotes(const Notes& notes, std::size_t column, const Sheet& sheet, std::vector<Note>& list);

} // namespace id3
