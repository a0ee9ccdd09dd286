// Declines every request until the builder is in, so that the page can be written against the
// types.
#include "core/explain/compare.hpp"
#include "core/explain/node_rows.hpp"
#include "core/explain/predictions.hpp"
#include "core/explain/pruning_steps.hpp"
#include "core/explain/study.hpp"
#include "core/refusal.hpp"

namespace id3 {
using std::uint32_t;
[[noreturn]] static void decline() {
  throw Refusal{RefusalCode::noTree, {}};
}
Study::Study(const Table&, const Options&, const std::vector<Override>&, const Table*) {
  decline();
}
Impurity explainCounts(std::span<const double>, Measure, const Options&, uint32_t) {
  decline();
}
NodeWorking nodeWorking(Study&, NodeId, const WorkingLimits&) {
  decline();
}
std::vector<Score> nodeScores(Study&, NodeId) {
  decline();
}
TreeSummary summarize(const Study&) {
  decline();
}
std::vector<OutlineNode> outline(const Study&, const OutlineRequest&) {
  decline();
}
std::vector<OutlineNode> nodesInOrder(const Study&, View, double, uint32_t, uint32_t) {
  decline();
}
std::vector<OutlineNode> nodePath(const Study&, View, NodeId) {
  decline();
}
NodeRows nodeRows(Study&, NodeId, std::optional<uint32_t>, std::optional<uint32_t>) {
  decline();
}
std::vector<PruningStep> pruningSteps(const Study&, uint32_t, uint32_t, uint32_t) {
  decline();
}
Comparison compareCriteria(const Table&, const Options&, uint32_t) {
  decline();
}
Predictions predictRows(const Study&, const Table&, bool) {
  decline();
}
Trace tracePrediction(const Study&, const Table&, uint32_t, uint32_t) {
  decline();
}
} // namespace id3
