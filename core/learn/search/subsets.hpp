#pragma once

#include "core/learn/search/count_table.hpp"
#include "core/learn/search/split.hpp"

namespace id3 {

/// Finds the best way to part the two or more values of `counts` in two.
void searchSubsets(const NodeSample& node, const Options& rules, const CountTable& counts,
                   Amounts known, Sweep& sweep, Split& split, TrialLog* log);

} // namespace id3
