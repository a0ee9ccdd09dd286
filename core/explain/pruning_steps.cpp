#include "core/explain/pruning_steps.hpp"

#include "core/explain/study.hpp"
#include "core/measure/error_bound.hpp"
#include "core/tree/describe.hpp"

namespace id3 {
namespace {

LeafCost explainLeaf(const Study& study, const LeafPrice& price, PruningKind kind, NodeIndex node) {
  const Rounding& rounding = study.rounding;
  LeafCost leaf;
  leaf.node = node;
  leaf.weight = rounding.weight(study.tree.nodes[node].weight);
  if (!study.tree.isRegression()) {
    leaf.errors = rounding.weight(study.tree.nodes[node].errors);
  }
  leaf.rate = rounding.direct(price.rate(node));
  leaf.cost = kind == PruningKind::collapse
                  ? rounding.direct(price.cost(node))
                  : rounding.direct(price.cost(node), price.multiplier(node) * leaf.rate.shown);
  return leaf;
}

/// A node, and the last children that were entered on the way to it.
struct Descent {
  static constexpr std::size_t kept = 3;
  NodeIndex node = 0;
  std::vector<NodeIndex> entered;
  bool isCut = false;

  [[nodiscard]] Descent into(NodeIndex child) const {
    Descent deeper{child, entered, entered.size() == kept};
    if (deeper.isCut) {
      deeper.entered.erase(deeper.entered.begin());
    }
    deeper.entered.push_back(child);
    return deeper;
  }
};

/// Lists the leaves that the subtree had when this step was taken.
void addLeaves(const Study& study, const LeafPrice& price, NodeIndex top, std::uint32_t limit,
               PruningStep& step) {
  const Tree& tree = study.tree;
  std::vector<Descent> pending{{top, {}, false}};
  while (!pending.empty() && step.leaves.size() < limit) {
    const Descent descent = std::move(pending.back());
    const NodeIndex index = descent.node;
    pending.pop_back();
    const Node& node = tree.nodes[index];
    const bool hasChanged = study.fates[index].changedAt.value_or(step.index) < step.index;
    if (hasChanged && node.replacement) {
      pending.push_back({*node.replacement, descent.entered, descent.isCut});
    } else if (hasChanged || node.childCount == 0) {
      LeafCost& leaf = step.leaves.emplace_back(explainLeaf(study, price, step.kind, index));
      leaf.isPathCut = descent.isCut;
      for (const NodeIndex entered : descent.entered) {
        leaf.path.push_back(describeEntry(study.table, tree, entered, limit));
      }
    } else {
      for (const NodeIndex child : std::views::reverse(node.children())) {
        pending.push_back(descent.into(child));
      }
    }
  }
  step.hasMoreLeaves = !pending.empty();
}

void addTrainingFigures(const Study& study, const Cut& cut, std::uint32_t limit,
                        PruningStep& step) {
  const Rounding& rounding = study.rounding;
  const LeafPrice price(study.tree, study.options, cut.kind);
  step.own = explainLeaf(study, price, cut.kind, cut.node);
  addLeaves(study, price, cut.node, limit, step);
  const auto roundingError = [](const LeafCost& leaf) { return leaf.cost.shown - leaf.cost.exact; };
  double subtreeFromParts = cut.asSubtree;
  for (const LeafCost& leaf : step.leaves) {
    subtreeFromParts += roundingError(leaf);
  }
  step.asLeaf = rounding.direct(cut.asLeaf, cut.asLeaf + roundingError(*step.own));
  step.asSubtree = rounding.direct(cut.asSubtree, subtreeFromParts);
  if (cut.kind == PruningKind::pessimistic) {
    step.deviate = rounding.direct(normalDeviate(study.options.confidence));
  }
  if (cut.heaviest) {
    step.heaviestBranch = study.entryOf({*cut.heaviest, {}}, limit);
    step.asBranch = rounding.direct(cut.asBranch);
  }
  if (cut.kind == PruningKind::costComplexity) {
    const double fromParts = (step.asLeaf.shown - step.asSubtree.shown) / (cut.leafCount - 1);
    step.link = {rounding.direct(cut.alpha, fromParts), cut.treeLeaves,
                 rounding.direct(std::max(0.0, cut.treeCost))};
  }
}

HeldOut explainLoss(const Study& study, double weight, double loss) {
  HeldOut out;
  out.total = study.rounding.weight(weight);
  if (study.tree.isRegression()) {
    out.score = study.rounding.direct(std::max(0.0, loss) / weight);
  } else {
    out.correct = study.rounding.weight(weight - loss);
    out.score = study.rounding.direct(100 * out.correct.exact / weight);
  }
  return out;
}

void explainStep(const Study& study, std::uint32_t limit, PruningStep& step) {
  const Cut& cut = study.model.cuts[step.index];
  step.kind = cut.kind;
  step.outcome = cut.outcome;
  step.node = cut.node;
  step.path = describePath(study.table, study.tree, cut.node, limit);
  step.attribute = study.table.columns[study.tree.testOf(cut.node).column].name;
  if (!study.tree.isRegression()) {
    step.label = study.className(study.tree.nodes[cut.node].majority);
  }
  step.leafCount = cut.leafCount;
  if (cut.heldOut) {
    step.leafHeldOut = explainLoss(study, cut.heldOut->weight, cut.heldOut->asLeaf);
    step.subtreeHeldOut = explainLoss(study, cut.heldOut->weight, cut.heldOut->asSubtree);
  }
  if (cut.kind == PruningKind::validationBefore || cut.kind == PruningKind::validationAfter) {
    step.asLeaf = step.leafHeldOut->score;
    step.asSubtree = step.subtreeHeldOut->score;
  } else {
    addTrainingFigures(study, cut, limit, step);
  }
}

} // namespace

std::vector<PruningStep> pruningSteps(const Study& study, std::uint32_t first, std::uint32_t count,
                                      std::uint32_t limit) {
  std::vector<PruningStep> steps;
  for (auto index = first; index < study.model.cuts.size() && steps.size() < count; ++index) {
    steps.emplace_back().index = index;
    explainStep(study, limit, steps.back());
  }
  return steps;
}

} // namespace id3
