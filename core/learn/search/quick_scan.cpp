// Each kind of sides takes rows from right to left, and gives the mass of both together, less
// whatever part of it is the same for every cut.

#include "core/learn/search/quick_scan.hpp"

#include <array>
#include <limits>

namespace id3 {
namespace {

struct ClassSides {
  std::int32_t left = 0;
  std::int32_t right = 0;
};

/// Σ n·log n over both sides, less Σ n·log n over their classes.
struct EntropySides {
  const std::uint16_t* classOf;
  ClassSides* classes;
  const double* nLogN;
  double terms = 0;

  void move(RowIndex row) {
    ClassSides& sides = classes[classOf[row]];
    const double* const left = nLogN + sides.left++;
    const double* const right = nLogN + --sides.right;
    terms += (left[1] - left[0]) - (right[1] - right[0]);
  }
  [[nodiscard]] double mass(std::int32_t left, std::int32_t right) const {
    return nLogN[left] + nLogN[right] - terms;
  }
};

/// −Σ n² / weight on each side.
struct GiniSides {
  const std::uint16_t* classOf;
  ClassSides* classes;
  std::int64_t rightSquares = 0;
  std::int64_t leftSquares = 0;

  void move(RowIndex row) {
    ClassSides& sides = classes[classOf[row]];
    leftSquares += (2 * sides.left++) + 1;
    rightSquares -= (2 * --sides.right) + 1;
  }
  [[nodiscard]] double mass(double left, double right) const {
    return ((static_cast<double>(leftSquares) * right) +
            (static_cast<double>(rightSquares) * left)) /
           -(left * right);
  }
};

/// −(Σ d)² / weight on each side.
struct SquaredErrorSides {
  const double* targets;
  double mean;
  double offsets;
  double leftOffsets = 0;

  void move(RowIndex row) { leftOffsets += targets[row] - mean; }
  [[nodiscard]] double mass(double left, double right) const {
    const double rightOffsets = offsets - leftOffsets;
    return -(leftOffsets * leftOffsets / left) - (rightOffsets * rightOffsets / right);
  }
};

/// The best cut so far. The numbers lie far apart in memory, so of a run of ever better cuts, only
/// the last that is allowed is looked for.
class Leader {
public:
  Leader(const SortedRows& sorted, double tolerance) : sorted_(sorted), tolerance_(tolerance) {}

  /// Returns the mass that a later cut must be below to be worth offering.
  [[gnu::noinline]] double offer(std::uint32_t cut, double mass) {
    if (runLength_ > 0 && (runLength_ == run_.size() || !beats(mass, run_[runLength_ - 1]))) {
      settle();
    }
    if (beats(mass, best_)) {
      run_[runLength_++] = {cut, mass};
    }
    return best_.mass - tolerance_;
  }

  std::uint32_t settle() {
    for (; runLength_ > 0; --runLength_) {
      if (sorted_.allows(run_[runLength_ - 1].cut)) {
        best_ = run_[runLength_ - 1];
        break;
      }
    }
    runLength_ = 0;
    return best_.cut;
  }

private:
  struct Entry {
    std::uint32_t cut;
    double mass;
  };

  [[nodiscard]] bool beats(double mass, const Entry& other) const {
    return mass < other.mass - tolerance_;
  }

  const SortedRows& sorted_;
  double tolerance_;
  Entry best_{0, std::numeric_limits<double>::infinity()};
  std::array<Entry, 64> run_;
  std::size_t runLength_ = 0;
};

template <class Sides>
[[gnu::noinline]] std::uint32_t bestCut(const SortedRows& sorted, Range cuts, double tolerance,
                                        const Sides& start) {
  Sides sides = start;
  Leader leader(sorted, tolerance);
  const RowIndex* const rows = sorted.rows.data();
  const auto size = static_cast<std::int32_t>(sorted.rows.size());
  const auto first = static_cast<std::int32_t>(cuts.begin);
  const auto end = static_cast<std::int32_t>(cuts.end);
  double toBeat = std::numeric_limits<double>::infinity();
  for (std::int32_t cut = 1; cut < end;) {
    // A loop with no call in it keeps its sums in registers.
    double mass = 0;
    do {
      sides.move(rows[cut - 1]);
      mass = sides.mass(cut, size - cut);
    } while (++cut < end && !(mass < toBeat));
    if (cut > first) {
      toBeat = leader.offer(cut - 1, mass);
    }
  }
  return leader.settle();
}

} // namespace

bool canScanQuickly(const NodeSample& node) {
  const Measure measure = node.mass.measure();
  return node.sample.weights.empty() &&
         (measure <= Measure::gini || measure == Measure::squaredError);
}

std::uint32_t scanQuickly(const NodeSample& node, const SortedRows& sorted, Amounts known,
                          Range cuts) {
  const TrainingSet& data = node.data;
  const double tolerance = node.tolerance * node.tally.weight;
  if (data.isRegression()) {
    return bestCut(sorted, cuts, tolerance,
                   SquaredErrorSides{data.targets.data(), node.tally.mean, known[sumOfOffsets]});
  }
  std::vector<ClassSides> classes(node.tally.classes.back().code + 1);
  std::int64_t squares = 0;
  for (std::size_t channel = 0; channel < known.size(); ++channel) {
    const auto count = static_cast<std::int32_t>(known[channel]);
    classes[node.tally.classes[channel].code].right = count;
    squares += std::int64_t{count} * count;
  }
  if (node.mass.measure() == Measure::gini) {
    return bestCut(sorted, cuts, tolerance,
                   GiniSides{data.classOf.data(), classes.data(), squares});
  }
  return bestCut(sorted, cuts, tolerance,
                 EntropySides{data.classOf.data(), classes.data(), node.mass.table().data()});
}

} // namespace id3
