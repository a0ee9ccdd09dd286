#include "core/learn/search/thresholds.hpp"

#include "core/learn/search/midpoint.hpp"

namespace id3 {
namespace {

/// C4.5 never asks for more weight than this on a side of a cut.
constexpr double largestMinSide = 25;

double minSideOf(const NodeSample& node, const Options& rules, double knownWeight) {
  const double share = rules.minCutShare * knownWeight / std::max(node.data.classCount, 1U);
  return std::max(rules.minBranchRows, std::min(share, largestMinSide));
}

/// Moves the sorted rows to the left of a sweep, from one cut to the next.
class Cutter {
public:
  Cutter(const NodeSample& node, const Attribute& attribute, double minGap, Sweep& sweep)
      : node_(node), rows_(knownInOrder(node, attribute)),
        numbers_(node.data.columnOf(attribute).numbers.data()), classOf_(node.data.classOf.data()),
        minGap_(minGap), sweep_(sweep) {}

  /// Each returns false when no cut is left.
  bool nextCut() { return moveTo(endOfValue(moved_)); }

  bool nextClassChange() {
    const std::uint16_t runClass = classOf_[rows_[moved_]];
    std::size_t runEnd = moved_ + 1;
    while (runEnd < rows_.size() && classOf_[rows_[runEnd]] == runClass) {
      ++runEnd;
    }
    if (runEnd == rows_.size()) {
      return false;
    }
    // The run may end among equal values. Those have several classes, and a cut on each side.
    std::size_t cut = runEnd;
    while (cut > moved_ && !canCutBefore(cut)) {
      --cut;
    }
    if (cut == moved_) {
      return moveTo(endOfValue(runEnd));
    }
    if (!node_.sample.weights.empty()) {
      return moveTo(cut);
    }
    sweep_.move(node_.channelOf[runClass], static_cast<double>(cut - moved_));
    moved_ = cut;
    return true;
  }

  [[nodiscard]] double below() const { return numbers_[rows_[moved_ - 1]]; }
  [[nodiscard]] double above() const { return numbers_[rows_[moved_]]; }

private:
  [[nodiscard]] bool canCutBefore(std::size_t i) const {
    return numbers_[rows_[i - 1]] + minGap_ < numbers_[rows_[i]];
  }

  [[nodiscard]] std::size_t endOfValue(std::size_t i) const {
    do {
      ++i;
    } while (i < rows_.size() && !canCutBefore(i));
    return i;
  }

  bool moveTo(std::size_t cut) {
    if (cut == rows_.size()) {
      return false;
    }
    for (; moved_ < cut; ++moved_) {
      node_.contribute(rows_[moved_], node_.weightOf(rows_[moved_]),
                       [&](std::uint32_t channel, double amount) { sweep_.move(channel, amount); });
    }
    return true;
  }

  const NodeSample& node_;
  std::span<const RowIndex> rows_;
  const double* numbers_;
  const std::uint16_t* classOf_;
  double minGap_;
  Sweep& sweep_;
  std::size_t moved_ = 0;
};

void scan(const NodeSample& node, const Options& rules, Sweep& sweep, Split& split, TrialLog* log,
          bool onlyClassChanges) {
  Cutter cutter(node, node.data.attributes[split.attribute], rules.minValueGap, sweep);
  Contest contest(split, node.mass, node.tolerance * node.tally.weight);
  const double minSide = split.minSide - rules.tolerance;
  while (onlyClassChanges ? cutter.nextClassChange() : cutter.nextCut()) {
    if (sweep.leftWeight() < minSide || sweep.rightWeight() < minSide) {
      continue;
    }
    if (log != nullptr && log->wants(split.trialCount)) {
      Test test = split.test;
      test.threshold = midpoint(cutter.below(), cutter.above());
      log->add(test, sweep);
    }
    if (contest.enter(sweep)) {
      split.below = cutter.below();
      split.above = cutter.above();
    }
  }
  contest.finish();
}

} // namespace

std::span<const RowIndex> knownInOrder(const NodeSample& node, const Attribute& attribute) {
  const std::span<const RowIndex> rows = node.store.sortedBy(attribute, node.range);
  if (!attribute.hasMissing) {
    return rows;
  }
  const std::vector<double>& numbers = node.data.columnOf(attribute).numbers;
  return {rows.begin(), std::ranges::partition_point(
                            rows, [&](RowIndex row) { return !std::isnan(numbers[row]); })};
}

void searchThresholds(const NodeSample& node, const Options& rules, Amounts known, Sweep& sweep,
                      Split& split, TrialLog* log) {
  split.minSide = minSideOf(node, rules, split.knownWeight);
  const bool hasClasses = !node.data.isRegression();
  const bool mustSkip = hasClasses && rules.thresholdsTried == ThresholdsTried::classChanges;
  // Impurity is concave along a run of one class, so the best cut lies where the class changes
  // (Fayyad and Irani, 1992). That fails if some cuts are barred, or if all of them gain nothing.
  const bool maySkip = hasClasses && log == nullptr && split.minSide == 0 &&
                       !rules.chargeThresholds && rules.tolerance <= Options().tolerance;
  sweep.start(known);
  scan(node, rules, sweep, split, log, mustSkip || maySkip);
  const bool gains = split.knownMass - split.massAfter > node.tolerance * node.tally.weight;
  if (maySkip && !mustSkip && !gains) {
    sweep.start(known);
    scan(node, rules, sweep, split, log, false);
  }
}

} // namespace id3
