#pragma once

#include <span>

namespace id3 {

/// Gini = 1 − Σ p² over the classes' shares. No rows have no impurity.
double gini(std::span<const double> classCounts);

/// Error = 1 − max p: the share of the rows that the majority class gets wrong.
double misclassificationError(std::span<const double> classCounts);

} // namespace id3
