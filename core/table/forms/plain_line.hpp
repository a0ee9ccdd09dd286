#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace id3 {

/// The quick way through the lines of a large file that need no more than cutting.
class PlainCutter {
public:
  /// A line that has one of the `special` bytes is not plain. Runs of spaces separate as one.
  PlainCutter(char separator, std::string_view special);

  /// The cells, untrimmed and valid until the next call. None if the line is not plain.
  std::span<const std::string_view> cut(std::string_view line);

private:
  char separator_;
  std::array<bool, 256> isMarked_{};
  std::vector<std::string_view> cells_;
};

} // namespace id3
