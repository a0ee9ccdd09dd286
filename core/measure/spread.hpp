#pragma once

// Measures of a numeric target, from its sum of squared errors Σ (y − mean)² over some rows.

#include <cmath>
#include <optional>

namespace id3 {

/// Of the population: √(Σ (y − mean)² / n).
inline double standardDeviation(double squaredError, double rows) {
  return rows > 0 ? std::sqrt(squaredError / rows) : 0;
}

/// CV = standard deviation / |mean|, which a mean of 0 does not have.
inline std::optional<double> coefficientOfVariation(double squaredError, double rows, double mean) {
  if (mean == 0) {
    return std::nullopt;
  }
  return standardDeviation(squaredError, rows) / std::abs(mean);
}

} // namespace id3
