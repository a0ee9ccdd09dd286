#pragma once

#include "core/table/sheet.hpp"

namespace id3 {

/// Points out what a careful reader would query in a column. It changes nothing.
void review(const SheetColumn& column, const Census& census, Notes& notes);

} // namespace id3
