#pragma once

#include "core/table/read/frame.hpp"

namespace id3 {

/// Sets the frame's header, body and skipped rows, from rows that hold only the table's columns.
void findHeader(const Rows& rows, const FrameHints& hints, Frame& frame);

} // namespace id3
