#pragma once

#include "core/learn/rows/sample.hpp"

#include <array>

namespace id3 {

/// The bytes of `Sample`, for each position of a `RowStore`. They are most of what a split moves,
/// so they are not copied back: they cross between two sides, and each split says where it put
/// them.
class SmallCodes {
public:
  void clear() { bytesPerRow_ = 0; }
  void fill(const TrainingSet& data, std::span<const RowIndex> rows);

  /// 0 until it is filled, and if no attribute has few values.
  [[nodiscard]] std::size_t bytesPerRow() const { return bytesPerRow_; }
  [[nodiscard]] const std::uint8_t* at(std::size_t position) const {
    return reinterpret_cast<const std::uint8_t*>(sides_[side_].data()) + (position * bytesPerRow_);
  }

  [[nodiscard]] std::uint8_t side() const { return side_; }
  void turnTo(std::uint8_t side) { side_ = side; }
  /// Moves row i of `range` to `places[i]` within it on the other side, and turns to that side.
  void cross(Range range, std::span<const std::uint32_t> places);

  void copyRow(std::size_t from, std::size_t to);

private:
  /// Makes room on this side for that many rows.
  std::uint8_t* reserve(std::size_t rowCount);

  /// In words, since a vector of bytes is cleared one byte at a time.
  std::array<std::vector<std::uint64_t>, 2> sides_;
  std::uint8_t side_ = 0;
  std::size_t bytesPerRow_ = 0;
};

} // namespace id3
