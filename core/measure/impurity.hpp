#pragma once

#include "core/measure/entropy.hpp"
#include "core/measure/gini.hpp"

#include <cstdint>

namespace id3 {

/// The measures of impurity. `squaredError` is a sum over the rows, not a mean.
enum class Measure : std::uint8_t { entropy, gini, error, squaredError, standardDeviation };

/// One of the three measures of classes. Entropy is in bits.
inline double impurityOf(std::span<const double> classCounts, Measure measure) {
  if (measure == Measure::entropy) {
    return entropy(classCounts);
  }
  return measure == Measure::gini ? gini(classCounts) : misclassificationError(classCounts);
}

} // namespace id3
