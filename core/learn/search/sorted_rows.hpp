#pragma once

#include "core/learn/search/thresholds.hpp"

namespace id3 {

/// A node's rows that have a value, ascending by it. Cut i lies just before row i.
class SortedRows {
public:
  SortedRows(const NodeSample& node, const Attribute& attribute, double minGap,
             bool onlyClassChanges)
      : rows(knownInOrder(node, attribute)), numbers_(node.data.columnOf(attribute).numbers.data()),
        classOf_(node.data.classOf.data()), minGap_(minGap), onlyClassChanges_(onlyClassChanges) {}

  [[nodiscard]] double below(std::size_t cut) const { return numbers_[rows[cut - 1]]; }
  [[nodiscard]] double above(std::size_t cut) const { return numbers_[rows[cut]]; }

  /// Whatever its sides weigh.
  [[nodiscard]] bool allows(std::size_t cut) const {
    return partsValues(cut) && (!onlyClassChanges_ || changesClass(cut));
  }
  [[nodiscard]] std::uint32_t countAllowed(Range cuts) const;

  const std::span<const RowIndex> rows;

private:
  [[nodiscard]] bool partsValues(std::size_t cut) const {
    return below(cut) + minGap_ < above(cut);
  }
  /// False when the values on both sides of the cut have one and the same class.
  [[nodiscard]] bool changesClass(std::size_t cut) const;

  const double* numbers_;
  const std::uint16_t* classOf_;
  double minGap_;
  bool onlyClassChanges_;
};

} // namespace id3
