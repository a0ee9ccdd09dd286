#pragma once

#include "core/table/read/row.hpp"

namespace id3 {

/// Books save space by printing a small table on its side: each line has a name and then the values
/// of one column. Turns such rows upright, and returns whether it did.
bool turnUpright(Rows& rows);

} // namespace id3
