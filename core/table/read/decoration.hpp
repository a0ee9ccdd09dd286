#pragma once

#include <string>

namespace id3 {

/// Rewrites a line without some decoration, and returns whether the line had it.
using Peel = bool (*)(std::string& line);

/// Peels the lines if at most `mostPlain` lack the decoration, and those are the fewer.
void peelLines(std::string& text, Peel peel, std::size_t mostPlain);

/// Undoes what was done alike to every line of a table: colours, a quotation's prefix, the quotes
/// and comma of a list of strings, a closing semicolon, curled quotes, or the loss of all line
/// ends.
void undecorate(std::string& text);

} // namespace id3
