#pragma once

// The ways to cut a line of space-aligned text into cells.

#include "core/table/read/profile.hpp"

namespace id3 {

/// Cuts at every run of spaces, except inside quotes.
[[nodiscard]] Strings splitAtSpaces(std::string_view line);
/// Cuts only at a tab or at two spaces or more.
[[nodiscard]] Strings splitAtGaps(std::string_view line);

/// Joins neighbouring words into `width` cells in the one way that best matches the values of
/// the other rows. Empty if there is no such way.
[[nodiscard]] Strings joinValues(const Strings& words, std::size_t width, const Profile& profile);

/// Joins the words of a header, such as "Credit Rating", by their letter case and their meaning.
/// Empty if that does not give `width` names.
[[nodiscard]] Strings joinNames(const Strings& words, std::size_t width);

} // namespace id3
