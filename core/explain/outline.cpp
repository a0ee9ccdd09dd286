#include "core/explain/outline.hpp"

#include "core/explain/study.hpp"
#include "core/refusal.hpp"
#include "core/tree/describe.hpp"

namespace id3 {
namespace {

TreeSize sizeOf(const Numbering& numbering) {
  return {numbering.root().id(), numbering.sizeOf(numbering.root()), numbering.leafCount(),
          numbering.depth()};
}

Place placeIn(const Study& study, View view, NodeId id) {
  const Place place = placeOf(study.tree, id);
  if (!study.numbering(view).contains(place)) {
    throw Refusal{RefusalCode::noSuchNode, {}};
  }
  return place;
}

void describeRows(const Study& study, Place place, OutlineNode& out) {
  const Node& node = study.tree.nodes[place.node];
  const Impurity impurity = study.impurityAt(place, 0);
  out.weight = impurity.total;
  out.impurity = impurity.value;
  if (study.tree.isRegression()) {
    if (study.predictsAt(place)) {
      out.mean = study.rounding.direct(node.mean);
    }
    return;
  }
  out.counts.resize(study.tree.classCount);
  if (!place.emptyBranch) {
    out.counts = study.countsOf(place.node);
    out.errors = study.rounding.weight(node.errors);
  }
  if (study.predictsAt(place)) {
    out.classIndex = node.majority;
    out.label = study.className(node.majority);
  }
}

void addNode(std::vector<OutlineNode>& nodes, const Study& study, View view, Place place,
             std::uint32_t maxValues) {
  const Numbering& numbering = study.numbering(view);
  const Node& node = study.tree.nodes[place.node];
  OutlineNode& out = nodes.emplace_back();
  out.id = place.id();
  if (const auto parent = numbering.parentOf(place)) {
    out.parent = parent->id();
  }
  out.isEmpty = place.emptyBranch.has_value();
  out.depth = node.depth + (out.isEmpty ? 1 : 0);
  out.step = numbering.stepOf(place);
  out.branch = study.entryOf(place, maxValues);
  out.position = numbering.positionOf(place);
  describeRows(study, place, out);
  out.childCount = numbering.childCount(place);
  if (out.childCount > 0) {
    out.attribute = study.table.columns[study.tree.testOf(place.node).column].name;
  }
  out.descendants = numbering.sizeOf(place) - 1;
  out.reason = out.isEmpty ? Reason::emptyBranch : node.reason;
  if (!study.fates.empty()) {
    const NodeFate& own = study.fates[place.node];
    const NodeFate fate = out.isEmpty ? own.below(false) : own;
    out.fate = fate.fate;
    out.fateStep = fate.step;
  }
}

} // namespace

TreeSummary summarize(const Study& study) {
  const Column& target = study.table.columns[study.table.target];
  TreeSummary summary;
  summary.grown = sizeOf(study.numbering(View::grown));
  summary.pruned = sizeOf(study.numbering(View::pruned));
  summary.target = target.name;
  summary.isRegression = study.tree.isRegression();
  summary.measure = study.measure;
  if (!summary.isRegression) {
    summary.classes = target.labels;
  }
  for (const Attribute& attribute : study.data.attributes) {
    summary.attributes.push_back({study.data.columnOf(attribute).name, attribute.column,
                                  attribute.isNumeric, attribute.hasMissing});
  }
  summary.trainingRows = static_cast<std::uint32_t>(study.data.rows.size());
  if (summary.trainingRows < study.table.rowCount) {
    for (RowIndex row = 0; row < study.table.rowCount; ++row) {
      summary.unlabelledRows += target.isMissing(row) ? 1 : 0;
    }
  }
  for (std::uint32_t index = 0; index < study.model.overrides.size(); ++index) {
    if (const OverrideResult& result = study.model.overrides[index]; !result.node) {
      summary.unusedOverrides.push_back({index, result.problem});
    }
  }
  summary.pruningSteps = static_cast<std::uint32_t>(study.model.cuts.size());
  summary.pruningObstacle = study.model.obstacle;
  if (study.model.alpha) {
    summary.alpha = study.rounding.direct(*study.model.alpha);
  }
  return summary;
}

std::vector<OutlineNode> outline(const Study& study, const OutlineRequest& request) {
  const Numbering& numbering = study.numbering(request.view);
  std::vector<Place> places{request.from ? placeIn(study, request.view, *request.from)
                                         : numbering.root()};
  std::vector<OutlineNode> nodes;
  bool isFull = false;
  for (std::size_t i = 0; i < places.size(); ++i) {
    addNode(nodes, study, request.view, places[i], request.maxValues);
    if (isFull || nodes[i].depth - nodes.front().depth == request.maxLevels) {
      continue;
    }
    const std::uint32_t first = std::min(i == 0 ? request.firstChild : 0, nodes[i].childCount);
    const std::uint32_t wanted = std::min(nodes[i].childCount - first, request.maxChildren);
    const auto room = static_cast<std::uint32_t>(std::max(request.maxNodes, 1U) - places.size());
    isFull = wanted > room;
    const std::uint32_t taken = !isFull ? wanted : i == 0 ? room : 0;
    for (std::uint32_t position = first; position < first + taken; ++position) {
      places.push_back(numbering.child(places[i], position));
    }
  }
  return nodes;
}

std::vector<OutlineNode> nodesInOrder(const Study& study, View view, double firstStep,
                                      std::uint32_t count, std::uint32_t maxValues) {
  const Numbering& numbering = study.numbering(view);
  std::optional<Place> place;
  if (firstStep >= 0 && firstStep < numbering.sizeOf(numbering.root())) {
    place = numbering.atStep(std::floor(firstStep));
  }
  std::vector<OutlineNode> nodes;
  for (; place && nodes.size() < count; place = numbering.next(*place)) {
    addNode(nodes, study, view, *place, maxValues);
  }
  return nodes;
}

std::vector<OutlineNode> nodePath(const Study& study, View view, NodeId id) {
  const Place place = placeIn(study, view, id);
  std::vector<OutlineNode> nodes;
  for (const NodeIndex node : study.tree.pathTo(place.node)) {
    addNode(nodes, study, view, {node, {}}, unabridged);
  }
  if (place.emptyBranch) {
    addNode(nodes, study, view, place, unabridged);
  }
  return nodes;
}

} // namespace id3
