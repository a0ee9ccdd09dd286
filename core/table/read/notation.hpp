#pragma once

#include <string>

namespace id3 {

/// Lecture notes write examples as bullets, as tuples, with an arrow or a bar before the class, or
/// with a name in each cell. Rewrites such lines in a form that has a scanner.
void simplifyNotation(std::string& text);

} // namespace id3
