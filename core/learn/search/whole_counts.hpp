#pragma once

#include "core/learn/search/node_sample.hpp"

namespace id3 {

/// The class counts of every value of the attributes in `Sample::bytes`, at a node whose rows
/// each weigh 1. This is the hot loop of ID3, and it counts 16 attributes at a time.
class WholeCounts {
public:
  void count(const NodeSample& node);

  /// `byte` is the attribute's position in a row.
  [[nodiscard]] std::uint32_t at(std::uint32_t byte, Code code, std::size_t channel) const {
    return counts_[(channel * plane_) + (code * stride_) + byte];
  }

private:
  /// By channel, then code, then byte.
  std::vector<std::uint32_t> counts_;
  std::size_t stride_ = 0;
  std::size_t plane_ = 0;
};

} // namespace id3
