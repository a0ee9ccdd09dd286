#pragma once

#include "core/table/read/frame.hpp"

namespace id3 {

/// Fills the frame if the rows start with a header of Orange's: three lines with the names, types
/// and roles, or one line of names such as cD#play.
bool takeOrangeHeader(const Rows& rows, Frame& frame);

} // namespace id3
