#include "core/use/consultation.hpp"

#include "core/explain/study.hpp"
#include "core/learn/rows/sort.hpp"
#include "core/measure/entropy.hpp"
#include "core/tree/predict.hpp"

#include <algorithm>

namespace id3 {
namespace {

Predictor predictorAfter(const Study& study, const Table& table, std::uint32_t row) {
  if (row >= table.rowCount) {
    throw Refusal{RefusalCode::noSuchCase, {}};
  }
  Predictor predictor(study.tree, table);
  predictor.predict(row);
  return predictor;
}

void addOnce(std::vector<Detour>& detours, Detour detour) {
  const auto isSame = [&](const Detour& other) {
    return other.column == detour.column && other.turn == detour.turn;
  };
  if (std::ranges::none_of(detours, isSame)) {
    detours.push_back(detour);
  }
}

} // namespace

Grounds groundsOf(const Study& study, const Table& table, std::uint32_t row, std::uint32_t maxRules,
                  std::uint32_t maxValues) {
  const Predictor predictor = predictorAfter(study, table, row);
  Grounds grounds;
  std::vector<Visit> ends;
  std::vector<double> negatedShares;
  for (const Visit& visit : predictor.visits()) {
    if (visit.turn == Turn::leaf || visit.turn == Turn::emptyBranch) {
      ends.push_back(visit);
      negatedShares.push_back(-visit.share);
    }
    if (visit.turn != Turn::leaf && visit.turn != Turn::followed) {
      addOnce(grounds.detours, {study.tree.testOf(visit.node).column, visit.turn});
    }
  }
  const auto listed = std::min(maxRules, static_cast<std::uint32_t>(ends.size()));
  grounds.omittedRules = static_cast<std::uint32_t>(ends.size()) - listed;
  if (listed == 0) {
    return grounds;
  }
  const RuleBook book(study, maxValues);
  const std::vector<std::uint32_t> order = ascendingOrder(negatedShares);
  for (const std::uint32_t index : std::span(order).first(listed)) {
    const Visit& end = ends[index];
    Place leaf{end.node, {}};
    if (end.turn == Turn::emptyBranch) {
      leaf.emptyBranch = study.tree.testOf(end.node).branchOfRow(table, row);
    }
    grounds.fired.push_back({study.rounding.direct(end.share), book.ruleAt(leaf)});
  }
  return grounds;
}

Question nextQuestion(const Study& study, const Table& table, std::uint32_t row,
                      std::span<const std::uint32_t> asked) {
  const Predictor predictor = predictorAfter(study, table, row);
  Question question;
  // After an "I don't know" several nodes wait for an answer. The likeliest asks first.
  double largestShare = 0;
  for (const Visit& visit : predictor.visits()) {
    if (visit.turn != Turn::blendedMissing || visit.share <= largestShare) {
      continue;
    }
    const std::uint32_t column = study.tree.testOf(visit.node).column;
    if (std::ranges::find(asked, column) == asked.end()) {
      largestShare = visit.share;
      question.column = column;
      question.node = visit.node;
    }
  }
  if (!study.tree.isRegression()) {
    question.doubt = study.rounding.direct(entropy(predictor.classShares()));
  }
  return question;
}

} // namespace id3
