#include "core/measure/entropy.hpp"

#include <cmath>
#include <numeric>

namespace id3 {

// Subtracting from zero keeps a certain outcome at 0, where negation would give −0.
double selfInformation(double probability) {
  return 0.0 - std::log2(probability);
}

double entropy(std::span<const double> classCounts) {
  const double total = std::accumulate(classCounts.begin(), classCounts.end(), 0.0);
  double bits = 0;
  for (const double count : classCounts) {
    if (count > 0) {
      bits += count / total * selfInformation(count / total);
    }
  }
  return bits;
}

} // namespace id3
