#include "core/learn/search/mass.hpp"

#include "core/measure/total.hpp"

namespace id3 {

Measure measureOf(const Options& options, bool isRegression) {
  if (isRegression) {
    return options.regressionCriterion == RegressionCriterion::squaredError
               ? Measure::squaredError
               : Measure::standardDeviation;
  }
  switch (options.criterion) {
  case Criterion::gini:
    return Measure::gini;
  case Criterion::error:
    return Measure::error;
  case Criterion::gain:
  case Criterion::gainRatio:
    break;
  }
  return Measure::entropy;
}

double unitOf(Measure measure, const Options& options) {
  return measure == Measure::entropy ? 1 / std::log2(options.logBase) : 1;
}

Mass::Mass(Measure measure, std::size_t largestTabled)
    : measure_(measure), table_(1 + (measure == Measure::entropy ? largestTabled : 0)),
      largestInTable_(static_cast<double>(table_.size() - 1)) {
  for (std::uint32_t n = 1; n < table_.size(); ++n) {
    table_[n] = untabled(n);
  }
}

// Inlined, the logarithm would be taken before the table is asked.
[[gnu::noinline]] double Mass::untabled(double n) {
  return n * std::log2(n);
}

double Mass::weightOf(Amounts amounts) const {
  return isRegression() ? amounts[sumOfWeights] : totalOf(amounts);
}

double Mass::squaredErrorOf(Amounts amounts) const {
  if (amounts[sumOfWeights] <= 0) {
    return 0;
  }
  const double offsets = amounts[sumOfOffsets];
  const double squaredError = amounts[sumOfSquares] - (offsets * offsets / amounts[sumOfWeights]);
  return squaredError > noise_ ? squaredError : 0;
}

double Mass::ofOthers(Amounts amounts, double weight) const {
  if (weight <= 0) {
    return 0;
  }
  if (measure_ == Measure::error) {
    return weight - std::ranges::max(amounts);
  }
  const double squaredError = squaredErrorOf(amounts);
  return measure_ == Measure::squaredError ? squaredError : std::sqrt(weight * squaredError);
}

} // namespace id3
