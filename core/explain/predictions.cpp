#include "core/explain/predictions.hpp"

#include "core/explain/study.hpp"
#include "core/refusal.hpp"
#include "core/tree/predict.hpp"

#include <limits>

namespace id3 {

Predictions predictRows(const Study& study, const Table& table, bool onlyUnlabelled) {
  Predictor predictor(study.tree, table);
  Predictions out;
  for (RowIndex row = 0; row < table.rowCount; ++row) {
    const bool isLabelled = !table.columns[table.target].isMissing(row);
    if (isLabelled && onlyUnlabelled) {
      continue;
    }
    const auto predicted = predictor.predict(row);
    out.rows.push_back(row);
    out.values.push_back(predicted.value_or(std::numeric_limits<double>::quiet_NaN()));
    if (isLabelled) {
      out.labelled += table.weightOf(row);
      out.correct += predicted == actualTarget(table, row) ? table.weightOf(row) : 0;
    }
  }
  return out;
}

Trace tracePrediction(const Study& study, const Table& table, std::uint32_t row,
                      std::uint32_t limit) {
  if (row >= table.rowCount) {
    throw Refusal{RefusalCode::noSuchCase, {}};
  }
  Predictor predictor(study.tree, table);
  const auto predicted = predictor.predict(row);
  Trace trace;
  const auto addStep = [&](Place place, double share, Turn turn) {
    if (trace.steps.size() == limit) {
      ++trace.omittedSteps;
      return;
    }
    TraceStep& step = trace.steps.emplace_back();
    step.node = place.id();
    step.branch = study.entryOf(place, limit);
    step.share = study.rounding.weight(share);
    step.turn = turn;
    if (turn != Turn::leaf) {
      step.attribute = table.columns[study.tree.testOf(place.node).column].name;
    }
  };
  for (const auto& [node, share, turn] : predictor.visits()) {
    addStep({node, {}}, share, turn);
    if (turn == Turn::emptyBranch) {
      addStep({node, study.tree.testOf(node).branchOfRow(table, row)}, share, Turn::leaf);
    }
  }
  for (const double share : predictor.classShares()) {
    trace.shares.push_back(study.rounding.direct(share));
  }
  if (predicted && study.tree.isRegression()) {
    trace.mean = study.rounding.direct(*predicted);
  } else if (predicted) {
    trace.label = study.className(static_cast<Code>(*predicted));
  }
  return trace;
}

} // namespace id3
