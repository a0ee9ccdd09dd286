#include "core/explain/working.hpp"

#include "core/explain/amounts.hpp"
#include "core/explain/candidate.hpp"
#include "core/tree/describe.hpp"

#include <limits>

namespace id3 {
namespace {

/// A raised leaf became one lower down, for reasons that its new rows do not show.
bool showsCandidates(const Node& node) {
  return node.childCount > 0 || node.reason != Reason::raised;
}

void addPrediction(const Study& study, Place place, NodeWorking& out) {
  const Node& node = study.tree.nodes[place.node];
  if (!study.predictsAt(place)) {
    return;
  }
  if (study.tree.isRegression()) {
    out.mean = study.rounding.direct(node.mean);
    return;
  }
  out.label = study.className(node.majority);
  const double heaviest = node.weight - node.errors;
  for (const auto& [code, weight] : study.tree.classesOf(place.node)) {
    if (weight >= heaviest - study.options.tolerance) {
      out.tiedClasses.push_back(study.className(code));
    }
  }
  if (out.tiedClasses.size() == 1) {
    out.tiedClasses.clear();
  }
}

/// The first `limit` of `inTableOrder`, without sorting a million rows to show a few.
std::vector<std::uint32_t> firstInTableOrder(const Sample& sample, std::uint32_t limit) {
  constexpr std::uint32_t mostInserted = 256;
  std::vector<std::uint32_t> first;
  if (limit > mostInserted) {
    first = inTableOrder(sample);
    first.resize(std::min<std::size_t>(limit, first.size()));
    return first;
  }
  const RowIndex* const rows = sample.rows.data();
  RowIndex beyond = std::numeric_limits<RowIndex>::max();
  for (std::uint32_t position = 0, size = sample.rows.size(); position < size; ++position) {
    if (rows[position] >= beyond) {
      continue;
    }
    first.push_back(position);
    for (std::size_t i = first.size() - 1; i > 0 && rows[first[i - 1]] > rows[position]; --i) {
      std::swap(first[i - 1], first[i]);
    }
    if (first.size() > limit) {
      beyond = rows[first.back()];
      first.pop_back();
    }
  }
  return first;
}

void addRows(const Study& study, const Sample& sample, std::uint32_t limit, NodeWorking& out) {
  out.rowCount = static_cast<std::uint32_t>(sample.rows.size());
  for (const std::uint32_t position : firstInTableOrder(sample, limit)) {
    out.rows.push_back(sample.rows[position]);
    out.rowWeights.push_back(study.rounding.weight(sample.weightAt(position)));
  }
}

void addCandidates(const Examination& exam, const WorkingLimits& limits, NodeWorking& out) {
  double shownGains = 0;
  double averaged = 0;
  for (const Split& split : exam.decision.splits) {
    Candidate& candidate = out.candidates.emplace_back(explainCandidate(exam, split, limits.items));
    addTrials(exam, split, limits, candidate);
    shownGains += split.isInAverage ? candidate.gain.shown : 0;
    averaged += split.isInAverage ? 1 : 0;
  }
  if (const auto average = exam.decision.averageGain) {
    out.averageGain =
        exam.study.rounding.step(*average * exam.splitter.node().unit(), shownGains / averaged);
  }
}

Figure scoreOf(const Examination& exam, const Split& split) {
  return explainCandidate(exam, split, 0).score;
}

std::optional<StopFigures> stopFigures(const Examination& exam, const Impurity& impurity) {
  const Options& options = exam.study.options;
  const Rounding& rounding = exam.study.rounding;
  const Node& node = exam.study.tree.nodes[exam.node];
  if (node.reason != exam.decision.reason) {
    return std::nullopt;
  }
  switch (node.reason) {
  case Reason::minGain:
    return StopFigures{scoreOf(exam, *exam.best), options.minGain};
  case Reason::minRows:
    return StopFigures{rounding.direct(node.weight), options.minRows};
  case Reason::maxDepth:
    return StopFigures{rounding.direct(node.depth), static_cast<double>(*options.maxDepth)};
  case Reason::minSquaredError:
    return StopFigures{impurity.spread->squaredError, options.minSquaredError};
  case Reason::minVariation:
    // Rounding undoes the noise of the product: 100 × 0.07 is not 7.
    return StopFigures{*impurity.spread->variationPercent,
                       roundHalfUp(100 * options.minVariation, 10)};
  default:
    return std::nullopt;
  }
}

std::optional<OverrideWorking> overrideWorking(const Examination& exam) {
  const Study& study = exam.study;
  const std::vector<OverrideResult>& results = study.model.overrides;
  const auto found = std::ranges::find(results, std::optional(exam.node), &OverrideResult::node);
  if (found == results.end()) {
    return std::nullopt;
  }
  OverrideWorking out;
  out.index = static_cast<std::uint32_t>(found - results.begin());
  out.reasonWithout = exam.decision.reason;
  if (out.reasonWithout == Reason::bestScore) {
    const Test& test = exam.best->test;
    const Branch first =
        test.kind == TestKind::perValue ? study.tree.knownValues[test.column].front() : 0;
    out.splitWithout = describeBranch(study.table, study.tree, exam.node, test, first, unabridged);
    out.scoreWithout = scoreOf(exam, *exam.best);
  }
  if (exam.chosen) {
    out.score = scoreOf(exam, exam.decision.splits[*exam.chosen]);
  }
  const NodeSample& node = exam.splitter.node();
  const double cost = out.scoreWithout.exact - out.score.exact;
  out.cost = study.rounding.step(std::abs(cost) > printedScore(node, node.tolerance) ? cost : 0,
                                 out.scoreWithout.shown - out.score.shown);
  return out;
}

} // namespace

NodeWorking nodeWorking(Study& study, NodeId id, const WorkingLimits& limits) {
  const Place place = placeOf(study.tree, id);
  const Node& node = study.tree.nodes[place.node];
  NodeWorking out;
  out.id = id;
  out.path = describePath(study.table, study.tree, place.node, limits.items);
  out.impurity = study.impurityAt(place, limits.items);
  addPrediction(study, place, out);
  if (place.emptyBranch) {
    out.path.push_back(*study.entryOf(place, limits.items));
    out.reason = Reason::emptyBranch;
    return out;
  }
  const Examination exam(study, place.node);
  addRows(study, exam.splitter.node().sample, limits.items, out);
  listTargets(exam.splitter.node(), nullptr, 0, limits.items, out.impurity);
  if (showsCandidates(node)) {
    addCandidates(exam, limits, out);
  }
  out.reason = node.reason;
  if (exam.chosen) {
    out.attribute = out.candidates[*exam.chosen].attribute;
  }
  out.stop = stopFigures(exam, out.impurity);
  out.forced = overrideWorking(exam);
  for (std::uint32_t step = 0; step < study.model.cuts.size(); ++step) {
    if (study.model.cuts[step].node == place.node) {
      out.pruningSteps.push_back(step);
    }
  }
  return out;
}

std::vector<Score> nodeScores(Study& study, NodeId id) {
  const Place place = placeOf(study.tree, id);
  const Node& stored = study.tree.nodes[place.node];
  std::vector<Score> scores;
  if (place.emptyBranch || stored.reason == Reason::pure || !showsCandidates(stored)) {
    return scores;
  }
  const Examination exam(study, place.node);
  const NodeSample& node = exam.splitter.node();
  for (const Split& split : exam.decision.splits) {
    Score& score = scores.emplace_back();
    score.attribute = study.table.columns[split.test.column].name;
    score.standing = exam.standingOf(split);
    score.isChosen = exam.isChosen(split);
    score.isTied = exam.isTied(split);
    score.impurityAfter = impurityOfMass(node, split.massAfter, split.knownWeight);
    score.gain = split.gain * node.unit();
    if (usesRatio(node)) {
      score.splitInfo = split.splitInformation * node.unit();
      if (split.splitInformation > node.tolerance) {
        score.gainRatio = split.score;
      }
    }
    if (split.search == Search::thresholds && split.divides) {
      score.threshold = split.test.threshold;
    }
    score.shown = study.options.roundEachStep
                      ? scoreOf(exam, split).shown
                      : roundHalfUp(printedScore(node, split.score), study.options.decimals);
  }
  return scores;
}

} // namespace id3
