#pragma once

// The ways in which HTML, Markdown and LaTeX spell the text of a cell.

#include <string>
#include <string_view>

namespace id3 {

/// The letter under an accent, which is given by LaTeX's sign for it. Only those of Latin-1.
[[nodiscard]] char32_t accented(char32_t letter, char accent);

/// Removes what follows an ampersand, if it is a character reference, and appends its meaning.
void appendReference(std::string& cell, std::string_view& text);

/// What a piece of LaTeX prints. Defined in latex.cpp.
[[nodiscard]] std::string latexText(std::string_view source);

} // namespace id3
