#pragma once

#include <span>

namespace id3 {

/// I(p) = −log₂ p: the surprise, in bits, of an outcome of probability p.
double selfInformation(double probability);

/// H = −Σ p log₂ p over the classes' shares, in bits, with 0·log 0 = 0.
double entropy(std::span<const double> classCounts);

} // namespace id3
