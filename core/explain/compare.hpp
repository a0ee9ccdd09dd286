#pragma once

#include "core/explain/outline.hpp"
#include "core/explain/working.hpp"

namespace id3 {

struct Table;

/// Why a criterion chose otherwise than information gain.
enum class Cause : std::uint8_t {
  /// One of the two scores both choices equally, and took the leftmost.
  tie,
  /// Gain ratio: the attribute with the best gain has more split information.
  splitInformation,
  /// Gini and entropy rank the attributes differently.
  impurityShape,
  /// The same attribute, at another threshold or subset.
  otherCut,
  /// A stop rule ended one tree here, and not the other.
  stopRule,
};

/// One criterion's tree.
struct Contender {
  Criterion criterion{};
  TreeSize size;
  /// The top of the tree. The ids mean nothing to other methods.
  std::vector<OutlineNode> nodes;

  /// The rest describes the first node where the trees disagree, if there is one.
  std::optional<NodeId> node;
  std::vector<Score> scores;
  /// The first branch of its split. Absent at a leaf.
  std::optional<Condition> split;
  /// Absent where it agrees with information gain.
  std::optional<Cause> cause;
};

struct Comparison {
  /// Gain, gain ratio and Gini, in that order.
  std::vector<Contender> contenders;
  /// The path to the first node, in the order of growth, where they disagree.
  std::optional<std::vector<Condition>> disagreement;
};

/// Grows three unpruned trees that differ only in their criterion. Refuses a numeric target.
Comparison compareCriteria(const Table& table, const Options& options, std::uint32_t maxNodes);

} // namespace id3
