#include "core/measure/entropy.hpp"

#include "core/measure/total.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace id3 {

// Subtracting from zero keeps a certain outcome at 0, where negation would give −0.
double selfInformation(double probability) {
  return 0.0 - std::log2(probability);
}

double entropy(std::span<const double> classCounts) {
  const double total = totalOf(classCounts);
  double bits = 0;
  for (const double count : classCounts) {
    if (count > 0) {
      bits += count / total * selfInformation(count / total);
    }
  }
  return bits;
}

double conditionalEntropy(std::span<const std::vector<double>> branches) {
  double total = 0;
  double weightedSum = 0;
  for (const auto& classCounts : branches) {
    total += totalOf(classCounts);
    weightedSum += totalOf(classCounts) * entropy(classCounts);
  }
  return total > 0 ? weightedSum / total : 0;
}

double informationGain(std::span<const std::vector<double>> branches) {
  std::vector<double> classCounts(branches.empty() ? 0 : branches.front().size());
  for (const auto& branch : branches) {
    std::ranges::transform(classCounts, branch, classCounts.begin(), std::plus());
  }
  // Rounding can leave a gain of zero just below it.
  return std::max(0.0, entropy(classCounts) - conditionalEntropy(branches));
}

} // namespace id3
