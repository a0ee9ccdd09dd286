#pragma once

#include "core/explain/outline.hpp"
#include "core/learn/learn.hpp"

namespace id3 {

struct NodeFate {
  Fate fate = Fate::kept;
  std::optional<std::uint32_t> step;
  /// The step that turned it into a leaf or replaced it. Cost-complexity counts here for its whole
  /// sequence, whichever tree was picked.
  std::optional<std::uint32_t> changedAt;

  /// The fate that it passes to a child, which may be the one that was raised.
  [[nodiscard]] NodeFate below(bool isHeaviest) const;
};

/// One for each stored node, or none if no pruner ran.
std::vector<NodeFate> fatesOf(const Model& model);

} // namespace id3
