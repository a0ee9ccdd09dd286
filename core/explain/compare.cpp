#include "core/explain/compare.hpp"

#include "core/explain/study.hpp"
#include "core/refusal.hpp"
#include "core/tree/describe.hpp"

#include <array>
#include <memory>

namespace id3 {
namespace {

constexpr std::array criteria{Criterion::gain, Criterion::gainRatio, Criterion::gini};
constexpr std::uint32_t valuesShown = 12;

using Studies = std::array<std::unique_ptr<Study>, criteria.size()>;
/// The same place in each tree.
using Nodes = std::array<NodeIndex, criteria.size()>;

const Test* testAt(const Study& study, NodeIndex node) {
  return study.tree.nodes[node].isLeaf() ? nullptr : &study.tree.testOf(node);
}

bool agree(const Test* a, const Test* b) {
  return a == nullptr || b == nullptr ? a == b : *a == *b;
}

std::optional<Nodes> firstDisagreement(const Studies& studies) {
  std::vector<Nodes> pending{Nodes{}};
  while (!pending.empty()) {
    const Nodes nodes = pending.back();
    pending.pop_back();
    for (std::size_t i = 1; i < nodes.size(); ++i) {
      if (!agree(testAt(*studies[0], nodes[0]), testAt(*studies[i], nodes[i]))) {
        return nodes;
      }
    }
    for (std::uint32_t child = studies[0]->tree.nodes[nodes[0]].childCount; child-- > 0;) {
      Nodes& children = pending.emplace_back();
      for (std::size_t i = 0; i < nodes.size(); ++i) {
        children[i] = studies[i]->tree.nodes[nodes[i]].firstChild + child;
      }
    }
  }
  return std::nullopt;
}

/// Whether `judge` scores the choice of `other` as highly as its own.
bool tiesWith(const Contender& judge, const Contender& other) {
  return std::ranges::any_of(judge.scores, [&](const Score& score) {
    return score.isTied && score.attribute == other.split->attribute;
  });
}

Cause causeOf(const Contender& gain, const Contender& other) {
  if (!gain.split || !other.split) {
    return Cause::stopRule;
  }
  if (gain.split->attribute == other.split->attribute) {
    return Cause::otherCut;
  }
  if (tiesWith(other, gain) || (other.criterion == Criterion::gini && tiesWith(gain, other))) {
    return Cause::tie;
  }
  return other.criterion == Criterion::gainRatio ? Cause::splitInformation : Cause::impurityShape;
}

} // namespace

Comparison compareCriteria(const Table& table, const Options& options, std::uint32_t maxNodes) {
  Studies studies;
  Comparison comparison;
  for (std::size_t i = 0; i < criteria.size(); ++i) {
    Options rules = options;
    rules.criterion = criteria[i];
    rules.pruner = Pruner::none;
    rules.collapse = false;
    studies[i] = std::make_unique<Study>(table, rules, std::span<const Override>(), nullptr);
    if (studies[i]->tree.isRegression()) {
      throw Refusal{RefusalCode::needsClasses, {}};
    }
    Contender& contender = comparison.contenders.emplace_back();
    contender.criterion = criteria[i];
    contender.size = summarize(*studies[i]).grown;
    contender.nodes =
        outline(*studies[i], {View::grown, {}, maxNodes, {}, 0, maxNodes, valuesShown});
  }
  const auto nodes = firstDisagreement(studies);
  if (!nodes) {
    return comparison;
  }
  comparison.disagreement = describePath(table, studies[0]->tree, nodes->front(), valuesShown);
  for (std::size_t i = 0; i < criteria.size(); ++i) {
    Study& study = *studies[i];
    const NodeIndex node = (*nodes)[i];
    Contender& contender = comparison.contenders[i];
    contender.node = node;
    contender.scores = nodeScores(study, node);
    if (testAt(study, node) != nullptr) {
      contender.split = study.entryOf({study.tree.nodes[node].firstChild, {}}, valuesShown);
    }
    if (!agree(testAt(*studies[0], nodes->front()), testAt(study, node))) {
      contender.cause = causeOf(comparison.contenders.front(), contender);
    }
  }
  return comparison;
}

} // namespace id3
