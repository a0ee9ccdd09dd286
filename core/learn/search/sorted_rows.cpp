#include "core/learn/search/sorted_rows.hpp"

namespace id3 {

std::uint32_t SortedRows::countAllowed(Range cuts) const {
  std::uint32_t count = 0;
  if (onlyClassChanges_) {
    for (std::size_t cut = cuts.begin; cut < cuts.end; ++cut) {
      count += allows(cut) ? 1 : 0;
    }
    return count;
  }
  // With no branch, the processor can wait for many rows' numbers at once.
  double last = below(cuts.begin);
  for (const RowIndex row : rows.subspan(cuts.begin, cuts.size())) {
    count += last + minGap_ < numbers_[row] ? 1 : 0;
    last = numbers_[row];
  }
  return count;
}

bool SortedRows::changesClass(std::size_t cut) const {
  const auto differs = [&](std::size_t i) { return classOf_[rows[i]] != classOf_[rows[cut]]; };
  for (std::size_t i = cut; i > 0 && (i == cut || !partsValues(i)); --i) {
    if (differs(i - 1)) {
      return true;
    }
  }
  for (std::size_t i = cut + 1; i < rows.size() && !partsValues(i); ++i) {
    if (differs(i)) {
      return true;
    }
  }
  return false;
}

} // namespace id3
