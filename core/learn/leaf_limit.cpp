#include "core/learn/leaf_limit.hpp"

#include "core/learn/node_queue.hpp"

#include <cmath>

namespace id3 {
namespace {

/// Keeps some nine digits, so that splits which are worth the same tie, and the earlier goes first.
double coarsened(double worth) {
  constexpr int bits = 30;
  int exponent = 0;
  const double mantissa = std::frexp(worth, &exponent);
  return std::ldexp(std::round(std::ldexp(mantissa, bits)), exponent - bits);
}

} // namespace

void limitLeaves(Tree& tree, std::span<const double> worth, std::uint32_t maxLeaves) {
  NodeQueue frontier;
  const auto offer = [&](NodeIndex node) {
    if (!tree.nodes[node].isLeaf()) {
      frontier.emplace(-coarsened(worth[tree.nodes[node].test]), node);
    }
  };
  offer(0);
  std::uint32_t leavesLeft = maxLeaves - 1;
  while (!frontier.empty()) {
    const NodeIndex node = frontier.top().second;
    frontier.pop();
    const std::uint32_t added = tree.nodes[node].childCount + tree.emptyBranchCount(node) - 1;
    if (added > leavesLeft) {
      tree.takeBackSplit(node, Reason::maxLeaves);
      continue;
    }
    leavesLeft -= added;
    for (const NodeIndex child : tree.nodes[node].children()) {
      offer(child);
    }
  }
}

} // namespace id3
