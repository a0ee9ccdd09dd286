#pragma once

#include "core/learn/rows/grouper.hpp"
#include "core/learn/rows/training_set.hpp"

namespace id3 {

/// Some rows, and what is kept beside each.
struct Sample {
  /// This many can be read from any of `bytes` on.
  static constexpr std::size_t bytesReadAtOnce = 16;

  std::span<const RowIndex> rows;
  /// Empty when each weighs 1.
  std::span<const double> weights;
  /// Only in a sample that a `RowStore` gives.
  std::span<const std::uint16_t> classes{};
  /// Each row's codes of the attributes with few values, if the store was prepared for a search.
  const std::uint8_t* bytes = nullptr;
  std::size_t bytesPerRow = 0;

  [[nodiscard]] double weightAt(std::size_t i) const { return weights.empty() ? 1 : weights[i]; }
  [[nodiscard]] double weightOf(Range range) const;
  [[nodiscard]] const std::uint8_t* bytesAt(std::size_t i) const {
    return bytes + (i * bytesPerRow);
  }
  /// Writes a categorical attribute's code for each row.
  void readCodes(const TrainingSet& data, const Attribute& attribute, Code* codes) const;
};

} // namespace id3
