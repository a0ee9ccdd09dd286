#pragma once

#include "core/learn/search/node_sample.hpp"
#include "core/learn/search/split.hpp"

namespace id3 {

/// The node's rows that have a value for a numeric attribute, ascending.
std::span<const RowIndex> knownInOrder(const NodeSample& node, const Attribute& attribute);

/// Moves some of the node's rows to the left of a sweep.
void moveLeft(const NodeSample& node, std::span<const RowIndex> rows, Sweep& sweep);

/// Finds the best cut of a numeric attribute. `known` is the amounts of the rows that have a value.
void searchThresholds(const NodeSample& node, const Options& rules, Amounts known, Sweep& sweep,
                      Split& split, TrialLog* log);

} // namespace id3
