#include "core/learn/prune/held_out.hpp"

namespace id3 {

HeldOutRows::HeldOutRows(const Tree& tree, const Table& table, std::span<const RowIndex> rows)
    : tree_(tree), table_(table), predictor_(tree, table), visitors_(tree.nodes.size()) {
  for (const RowIndex row : rows) {
    Case item{row};
    predictor_.predict(row);
    for (const Visit& visit : predictor_.visits()) {
      item.isBlended = item.isBlended || visit.share < 1;
      if (visit.turn != Turn::leaf || visit.node == 0) {
        visitors_[visit.node].push_back(static_cast<std::uint32_t>(cases_.size()));
      }
    }
    cases_.push_back(item);
    weight_ += table.weightOf(row);
  }
  recount(0);
}

double HeldOutRows::recount(NodeIndex node) {
  for (const std::uint32_t index : visitors_[node]) {
    Case& item = cases_[index];
    const auto predicted = predictor_.predict(item.row, item.isBlended ? 0 : node);
    const double actual = actualTarget(table_, item.row);
    double loss = predicted == actual ? 0 : 1;
    if (tree_.isRegression()) {
      const double error = predicted.value_or(tree_.nodes.front().mean) - actual;
      loss = error * error;
    }
    loss *= table_.weightOf(item.row);
    loss_ += loss - item.loss;
    item.loss = loss;
  }
  return loss_;
}

std::vector<RowIndex> labelledRows(const Table& table) {
  std::vector<RowIndex> rows;
  for (RowIndex row = 0; row < table.rowCount; ++row) {
    if (!table.columns[table.target].isMissing(row) && table.weightOf(row) > 0) {
      rows.push_back(row);
    }
  }
  return rows;
}

} // namespace id3
