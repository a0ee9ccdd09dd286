#include "core/learn/rows/tally.hpp"

#include <algorithm>

namespace id3 {
namespace {

void countClasses(Tally& tally, const TrainingSet& data, const Sample& sample, double tolerance) {
  const auto classOf = [&](RowIndex row) { return data.classOf[row]; };
  const Code lastClass = classOf(sample.rows.back());
  double heaviest = 0;
  for (Range range; range.end < sample.rows.size(); range.begin = range.end) {
    const Code code = classOf(sample.rows[range.begin]);
    const auto rest = sample.rows.subspan(range.begin);
    range.end += code == lastClass
                     ? std::ssize(rest)
                     : std::ranges::upper_bound(rest, code, {}, classOf) - rest.begin();
    const double weight = sample.weightOf(range);
    if (range.begin == 0 || weight > heaviest + tolerance) {
      heaviest = weight;
      tally.majority = code;
    }
    tally.classes.push_back({code, weight});
    tally.ranges.push_back(range);
    tally.weight += weight;
  }
  tally.errors = tally.weight - heaviest;
  tally.isPure = tally.errors <= tolerance;
}

void sumNumbers(Tally& tally, const TrainingSet& data, const Sample& sample) {
  // Summing from the first number keeps the mean of equal numbers exact.
  const double first = data.targets[sample.rows.front()];
  double offsets = 0;
  for (std::size_t i = 0; i < sample.rows.size(); ++i) {
    tally.weight += sample.weightAt(i);
    offsets += sample.weightAt(i) * (data.targets[sample.rows[i]] - first);
  }
  tally.mean = first + (offsets / tally.weight);
  for (std::size_t i = 0; i < sample.rows.size(); ++i) {
    const double error = data.targets[sample.rows[i]] - tally.mean;
    tally.errors += sample.weightAt(i) * error * error;
  }
  tally.isPure = tally.errors == 0;
}

} // namespace

void Tally::count(const TrainingSet& data, const Sample& sample, double tolerance) {
  static_cast<Outcome&>(*this) = {};
  classes.clear();
  ranges.clear();
  if (data.isRegression()) {
    sumNumbers(*this, data, sample);
  } else {
    countClasses(*this, data, sample, tolerance);
  }
}

} // namespace id3
