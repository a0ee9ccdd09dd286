#pragma once

// In place of `std::pow` and `std::log`, each of which would add a table of 4 kB to the first load.

#include <algorithm>
#include <cmath>
#include <numbers>

namespace id3 {

/// Exact up to 10²², and correctly rounded up to 10⁴⁴.
inline double powerOfTen(unsigned exponent) {
  constexpr unsigned largestExact = 22;
  constexpr unsigned firstInfinite = 309;
  double power = 1;
  for (exponent = std::min(exponent, firstInfinite); exponent % largestExact != 0; --exponent) {
    power *= 10;
  }
  for (; exponent > 0; exponent -= largestExact) {
    power *= 1e22;
  }
  return power;
}

inline double naturalLog(double number) {
  return std::log2(number) * std::numbers::ln2;
}

} // namespace id3
