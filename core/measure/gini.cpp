#include "core/measure/gini.hpp"

#include "core/measure/total.hpp"

#include <algorithm>

namespace id3 {

double gini(std::span<const double> classCounts) {
  const double total = totalOf(classCounts);
  if (total == 0) {
    return 0;
  }
  double sumOfSquares = 0;
  for (const double count : classCounts) {
    sumOfSquares += (count / total) * (count / total);
  }
  return 1 - sumOfSquares;
}

double misclassificationError(std::span<const double> classCounts) {
  const double total = totalOf(classCounts);
  return total == 0 ? 0 : 1 - std::ranges::max(classCounts) / total;
}

} // namespace id3
