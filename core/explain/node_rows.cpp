#include "core/explain/node_rows.hpp"

#include "core/explain/examination.hpp"

namespace id3 {
namespace {

/// The split that the node's working shows for an attribute, or would show had it searched.
Test testFor(Study& study, NodeIndex node, std::uint32_t attribute) {
  const std::uint32_t column = study.data.attributes[attribute].column;
  if (study.tree.nodes[node].childCount > 0 && study.tree.testOf(node).column == column) {
    return study.tree.testOf(node);
  }
  Splitter& splitter = study.revisit().splitterAt(node);
  Split split = splitter.search(attribute, study.options);
  splitter.placeThreshold(split);
  return split.test;
}

} // namespace

NodeRows nodeRows(Study& study, NodeId id, std::optional<std::uint32_t> column,
                  std::optional<std::uint32_t> classIndex) {
  const Place place = placeOf(study.tree, id);
  NodeRows found;
  if (place.emptyBranch) {
    return found;
  }
  const Sample sample = study.revisit().rowsOf(place.node);
  for (const std::uint32_t position : inTableOrder(sample)) {
    if (!classIndex || study.data.classOf[sample.rows[position]] == *classIndex) {
      found.rows.push_back(sample.rows[position]);
      found.weights.push_back(sample.weightAt(position));
    }
  }
  const auto attribute = column ? study.data.attributeAt(*column) : std::nullopt;
  if (!attribute) {
    return found;
  }
  const Test test = testFor(study, place.node, *attribute);
  const std::vector<Code>& values = study.tree.knownValues[test.column];
  for (const RowIndex row : found.rows) {
    auto branch = test.branchOfRow(study.table, row);
    if (branch && test.kind == TestKind::perValue) {
      branch = std::ranges::lower_bound(values, *branch) - values.begin();
    }
    found.branches.push_back(branch ? static_cast<std::int32_t>(*branch) : -1);
  }
  return found;
}

} // namespace id3
