#pragma once

#include "core/learn/search/sorted_rows.hpp"

namespace id3 {

/// Whether each row weighs 1, and the measure follows from a few running sums.
bool canScanQuickly(const NodeSample& node);

/// The cut that would win a `Contest` among those of `cuts` that are allowed, or 0 if none is.
/// It spends a few instructions on each row, however many classes there are.
std::uint32_t scanQuickly(const NodeSample& node, const SortedRows& sorted, Amounts known,
                          Range cuts);

} // namespace id3
