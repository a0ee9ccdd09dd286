#pragma once

#include "core/learn/options.hpp"

#include <cstdint>

namespace id3 {

/// A number to print. None of its fields is ever −0.
struct Figure {
  double exact = 0;
  /// What to print: `rounded`, or under `roundEachStep` what the earlier steps lead to.
  double shown = 0;
  /// `exact`, rounded half up in decimal.
  double rounded = 0;
  /// What a student gets from the shown parts, rounded. Where it is not `shown`, say so.
  double fromParts = 0;
};

/// A number of rows, which missing values can make fractional.
struct Weight {
  double exact = 0;
  double shown = 0;
  /// The same number in lowest terms. The denominator is 1 for a whole number, and 0 where no
  /// short fraction is exact.
  double numerator = 0;
  std::uint32_t denominator = 1;
};

/// Half up in decimal, as by hand: 0.7885 gives 0.789, though its double lies just below.
double roundHalfUp(double value, std::uint32_t decimals);

/// Makes figures by the rounding rules of some options.
class Rounding {
public:
  explicit Rounding(const Options& options)
      : decimals_(options.decimals), eachStep_(options.roundEachStep) {}

  /// A figure that comes straight from counts.
  [[nodiscard]] Figure direct(double exact) const { return direct(exact, exact); }
  /// A figure that is always rounded from its exact value, though it is printed with parts.
  [[nodiscard]] Figure direct(double exact, double fromParts) const;
  /// A figure that `roundEachStep` takes from its shown parts.
  [[nodiscard]] Figure step(double exact, double fromParts) const;
  [[nodiscard]] Weight weight(double exact) const;

private:
  std::uint32_t decimals_;
  bool eachStep_;
};

} // namespace id3
