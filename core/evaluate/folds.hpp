#pragma once

// Seeded, stratified ways to set rows aside. A row stays whole, and counts by its weight.
// Regression has no classes, so there the rows are only shuffled.

#include "core/learn/rows/training_set.hpp"

namespace id3 {

/// For each of `data.rows`, a fold below `count`, which is at most the number of rows.
/// No fold is empty, and each has as even a part of every class as the rows allow.
std::vector<std::uint32_t> dealFolds(const TrainingSet& data, std::uint32_t count,
                                     std::uint32_t seed);

/// For each of `data.rows`, of which there are at least two: 0 if it is held out, or else 1.
/// About `share` of each class is held out, and neither part is empty.
std::vector<std::uint32_t> holdOut(const TrainingSet& data, double share, std::uint32_t seed);

} // namespace id3
