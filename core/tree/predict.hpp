#pragma once

#include "core/table/table.hpp"
#include "core/tree/tree.hpp"
#include "core/tree/turn.hpp"

namespace id3 {

struct Visit {
  NodeIndex node = 0;
  /// How much of the row came here: less than 1 below a blend.
  double share = 1;
  Turn turn{};
};

/// Predicts with the pruned tree. The table is the tree's own or an aligned one: it has the same
/// columns, and each dictionary starts with the training table's, followed by any new values.
class Predictor {
public:
  /// Nodes at `maxDepth` count as leaves.
  Predictor(const Tree& tree, const Table& table, std::optional<std::uint32_t> maxDepth = {})
      : tree_(tree), table_(table), maxDepth_(maxDepth) {}

  /// The class's code, or in regression the number. Nothing where an empty branch has no class.
  std::optional<double> predict(std::size_t row, NodeIndex from = 0);

  /// The nodes that the last row passed, depth first.
  [[nodiscard]] std::span<const Visit> visits() const { return visits_; }
  /// The last row's share of each class.
  [[nodiscard]] std::vector<double> classShares() const;

private:
  Turn turnAt(const Visit& visit, std::size_t row);
  Turn blend(const Visit& visit, Turn why);
  [[nodiscard]] bool answers(const Visit& visit) const;
  [[nodiscard]] double likeliestClass() const;

  const Tree& tree_;
  const Table& table_;
  std::optional<std::uint32_t> maxDepth_;
  std::vector<Visit> visits_;
  std::vector<Visit> pending_;
};

/// The row's class code or number, as `Predictor::predict` would give it. The row must have one.
double actualTarget(const Table& table, std::size_t row);

} // namespace id3
