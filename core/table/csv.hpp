#pragma once

#include "core/table/sheet.hpp"

namespace id3 {

/// Rows `first` up to `end` as CSV for a spreadsheet, after the header if `first` is 0.
[[nodiscard]] std::string writeCsv(const Sheet& sheet, std::size_t first, std::size_t end);

} // namespace id3
