#pragma once

#include <string>

namespace id3 {

/// Undoes what was done alike to every line of a table: a quotation's prefix, the quotes and comma
/// of a list of strings, a closing semicolon, curled quotes, or the loss of all line ends.
void undecorate(std::string& text);

} // namespace id3
