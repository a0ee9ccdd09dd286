#include "core/explain/node_rows.hpp"
#include "core/explain/outline.hpp"
#include "core/explain/study.hpp"
#include "wasm/bind/areas.hpp"

namespace id3::wasm {
namespace {

struct PackedNodeRows {
  Packed<std::uint32_t> rows;
  Packed<double> weights;
  Packed<std::int32_t> branches;
};

TreeSummary grow(Lab& lab, const Options& options, const std::vector<Override>& overrides) {
  // The old tree goes first, so that two never share the memory.
  lab.study.reset();
  const Table* validation =
      lab.has(TableSlot::validation) ? &lab.usable(TableSlot::validation) : nullptr;
  lab.study = std::make_shared<Study>(lab.usable(TableSlot::main), options, overrides, validation);
  return summarize(*lab.study);
}

std::vector<OutlineNode> outlineOf(Lab& lab, const OutlineRequest& request) {
  return outline(lab.grown(), request);
}

std::vector<OutlineNode> inOrder(Lab& lab, View view, double firstStep, std::uint32_t count,
                                 std::uint32_t maxValues) {
  return nodesInOrder(lab.grown(), view, firstStep, count, maxValues);
}

std::vector<OutlineNode> pathOf(Lab& lab, View view, NodeId id) {
  return nodePath(lab.grown(), view, id);
}

PackedNodeRows rowsOf(Lab& lab, NodeId id, std::optional<std::uint32_t> column,
                      std::optional<std::uint32_t> classIndex) {
  NodeRows found = nodeRows(lab.grown(), id, column, classIndex);
  return {{std::move(found.rows)}, {std::move(found.weights)}, {std::move(found.branches)}};
}

} // namespace

void bindTree(Methods& methods) {
  enumeration<Operator>("= <= > in");
  enumeration<Reason>(
      "bestScore forcedSplit raised pure emptyBranch noAttribute zeroGain minGain minRows maxDepth "
      "maxLeaves minSquaredError minVariation validation forcedLeaf");
  enumeration<PruningObstacle>("needsValidationRows needsClasses");
  enumeration<OverrideKind>("leaf attribute threshold values");
  enumeration<OverrideProblem>("noSuchNode noSuchAttribute doesNotDivide");
  enumeration<View>("grown pruned");
  enumeration<Fate>("kept madeLeaf cut replaced raised");
  Record<Condition>("Condition")
      .field("attribute", &Condition::attribute)
      .field("op", &Condition::op)
      .field("threshold", &Condition::threshold)
      .field("values", &Condition::values)
      .field("omittedValues", &Condition::omittedValues)
      .field("except", &Condition::except);
  Record<Override>("Override")
      .field("path", &Override::path)
      .field("kind", &Override::kind)
      .field("attribute", &Override::attribute)
      .field("threshold", &Override::threshold)
      .field("values", &Override::values);
  Record<UnusedOverride>("UnusedOverride")
      .field("index", &UnusedOverride::index)
      .field("problem", &UnusedOverride::problem);
  Record<TreeSize>("TreeSize")
      .field("root", &TreeSize::root)
      .field("nodes", &TreeSize::nodes)
      .field("leaves", &TreeSize::leaves)
      .field("depth", &TreeSize::depth);
  Record<AttributeSummary>("AttributeSummary")
      .field("name", &AttributeSummary::name)
      .field("column", &AttributeSummary::column)
      .field("isNumeric", &AttributeSummary::isNumeric)
      .field("hasMissing", &AttributeSummary::hasMissing);
  Record<TreeSummary>("TreeSummary")
      .field("grown", &TreeSummary::grown)
      .field("pruned", &TreeSummary::pruned)
      .field("target", &TreeSummary::target)
      .field("isRegression", &TreeSummary::isRegression)
      .field("measure", &TreeSummary::measure)
      .field("classes", &TreeSummary::classes)
      .field("attributes", &TreeSummary::attributes)
      .field("trainingRows", &TreeSummary::trainingRows)
      .field("unlabelledRows", &TreeSummary::unlabelledRows)
      .field("unusedOverrides", &TreeSummary::unusedOverrides)
      .field("pruningSteps", &TreeSummary::pruningSteps)
      .field("pruningObstacle", &TreeSummary::pruningObstacle)
      .field("alpha", &TreeSummary::alpha);
  Record<OutlineNode>("OutlineNode")
      .field("id", &OutlineNode::id)
      .field("parent", &OutlineNode::parent)
      .field("depth", &OutlineNode::depth)
      .field("step", &OutlineNode::step)
      .field("branch", &OutlineNode::branch)
      .field("position", &OutlineNode::position)
      .field("weight", &OutlineNode::weight)
      .field("counts", &OutlineNode::counts)
      .field("errors", &OutlineNode::errors)
      .field("impurity", &OutlineNode::impurity)
      .field("label", &OutlineNode::label)
      .field("classIndex", &OutlineNode::classIndex)
      .field("mean", &OutlineNode::mean)
      .field("attribute", &OutlineNode::attribute)
      .field("childCount", &OutlineNode::childCount)
      .field("descendants", &OutlineNode::descendants)
      .field("isEmpty", &OutlineNode::isEmpty)
      .field("reason", &OutlineNode::reason)
      .field("fate", &OutlineNode::fate)
      .field("fateStep", &OutlineNode::fateStep);
  Record<OutlineRequest>("OutlineRequest")
      .field("view", &OutlineRequest::view)
      .field("from", &OutlineRequest::from)
      .field("maxNodes", &OutlineRequest::maxNodes)
      .field("maxLevels", &OutlineRequest::maxLevels)
      .field("firstChild", &OutlineRequest::firstChild)
      .field("maxChildren", &OutlineRequest::maxChildren)
      .field("maxValues", &OutlineRequest::maxValues);
  Record<PackedNodeRows>("NodeRows")
      .field("rows", &PackedNodeRows::rows)
      .field("weights", &PackedNodeRows::weights)
      .field("branches", &PackedNodeRows::branches);
  methods.add<grow>("grow(options, overrides)")
      .add<outlineOf>("outline(request)")
      .add<inOrder>("nodesInOrder(view, firstStep, count, maxValues)")
      .add<pathOf>("nodePath(view, id)")
      .add<rowsOf>("nodeRows(id, column, classIndex)");
}

} // namespace id3::wasm
