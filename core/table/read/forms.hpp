#pragma once

// A scanner for each form other than delimited text. `sample` is the start of the text.

#include "core/table/read/scanner.hpp"

namespace id3 {

/// Cells between spaces or runs of tabs, also where a cell holds a space or is empty.
[[nodiscard]] std::unique_ptr<Scanner> alignedScanner(std::string_view sample);

/// Cells between bars: Markdown, and the boxes that consoles draw.
[[nodiscard]] std::unique_ptr<Scanner> drawnScanner();

} // namespace id3
