#pragma once

#include "core/explain/node_id.hpp"
#include "core/tree/tree.hpp"

namespace id3 {

/// A stored node, or one of its empty branches.
struct Place {
  NodeIndex node = 0;
  std::optional<Branch> emptyBranch;

  [[nodiscard]] NodeId id() const;
};

/// Refuses an id that the tree does not have.
Place placeOf(const Tree& tree, NodeId id);

/// One view of a tree, with its empty branches written out and every node numbered depth first.
class Numbering {
public:
  Numbering(const Tree& tree, View view);

  [[nodiscard]] Place root() const { return {resolve(0), {}}; }
  [[nodiscard]] double leafCount() const { return leafCount_; }
  [[nodiscard]] std::uint32_t depth() const { return depth_; }

  [[nodiscard]] bool contains(Place place) const;
  /// The place and all below it.
  [[nodiscard]] double sizeOf(Place place) const;
  [[nodiscard]] double stepOf(Place place) const;
  [[nodiscard]] std::uint32_t childCount(Place place) const;
  [[nodiscard]] Place child(Place parent, std::uint32_t position) const;
  [[nodiscard]] std::optional<Place> parentOf(Place place) const;
  /// Among its parent's children.
  [[nodiscard]] std::uint32_t positionOf(Place place) const;

  /// `step` is less than the root's size.
  [[nodiscard]] Place atStep(double step) const;
  [[nodiscard]] std::optional<Place> next(Place place) const;

private:
  [[nodiscard]] NodeIndex resolve(NodeIndex node) const;
  [[nodiscard]] bool isLeaf(NodeIndex node) const;

  const Tree& tree_;
  View view_;
  /// For each stored node. A node that is not in this view has a negative step.
  std::vector<double> sizes_;
  std::vector<double> steps_;
  double leafCount_ = 0;
  std::uint32_t depth_ = 0;
};

} // namespace id3
