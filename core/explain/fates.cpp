#include "core/explain/fates.hpp"

namespace id3 {

NodeFate NodeFate::below(bool isHeaviest) const {
  if (fate == Fate::kept || fate == Fate::raised) {
    return {fate, step, {}};
  }
  return {fate == Fate::replaced && isHeaviest ? Fate::raised : Fate::cut, step, {}};
}

std::vector<NodeFate> fatesOf(const Model& model) {
  const Tree& tree = model.tree;
  std::vector<NodeFate> fates(model.cuts.empty() ? 0 : tree.nodes.size());
  for (std::uint32_t step = 0; step < model.cuts.size(); ++step) {
    const Cut& cut = model.cuts[step];
    if (cut.outcome != PruningOutcome::keptSplit || cut.kind == PruningKind::costComplexity) {
      fates[cut.node].changedAt = step;
    }
  }
  for (NodeIndex index = 0; index < fates.size(); ++index) {
    const Node& node = tree.nodes[index];
    NodeFate inherited;
    if (node.depth > 0) {
      const NodeFate& parent = fates[node.parent];
      inherited = parent.below(parent.fate == Fate::replaced &&
                               model.cuts[*parent.step].heaviest == tree.survivor(index));
    }
    NodeFate& own = fates[index];
    own.fate = inherited.fate;
    own.step = inherited.step;
    if (inherited.fate != Fate::cut && (node.isPruned || node.replacement)) {
      own.fate = node.isPruned ? Fate::madeLeaf : Fate::replaced;
      own.step = own.changedAt;
    }
  }
  return fates;
}

} // namespace id3
