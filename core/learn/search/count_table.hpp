#pragma once

#include "core/learn/search/whole_counts.hpp"

namespace id3 {

/// The amounts of each value of a categorical attribute at a node. Only the cells that have rows
/// are kept, so that many values times many classes never cost more than the rows do.
class CountTable {
public:
  struct Value {
    Code code = 0;
    double weight = 0;
    Range cells;
  };

  explicit CountTable(const NodeSample& node) : node_(node) {}

  /// Call once at each node, before `count`.
  void prepare();
  void count(const Attribute& attribute);

  /// Null unless `prepare` has counted this attribute in whole rows.
  [[nodiscard]] const WholeCounts* wholeCountsOf(const Attribute& attribute) const {
    return attribute.byte && method_ == Method::whole ? &whole_ : nullptr;
  }

  /// Those that have rows, ascending. The missing value is not among them.
  [[nodiscard]] std::span<const Value> values() const { return {values_.data(), valueCount_}; }
  [[nodiscard]] Amounts amountsOf(const Value& value) const {
    return {amounts_.data() + value.cells.begin, value.cells.size()};
  }
  /// Calls `add(channel, amount)` for each of a value's cells.
  template <class Add> void contribute(const Value& value, Add add) const {
    for (std::uint32_t cell = value.cells.begin; cell < value.cells.end; ++cell) {
      add(channels_[cell], amounts_[cell]);
    }
  }

private:
  /// How the attributes of few values are counted. Grouping is for where most cells would be 0.
  enum class Method : std::uint8_t { whole, weighted, grouping };

  void sumWeighted();
  void makeRoom(std::size_t values, std::size_t cells);
  void readDenseCounts(const Attribute& attribute);
  void countByGrouping(const Attribute& attribute);

  const NodeSample& node_;
  std::vector<Value> values_;
  std::size_t valueCount_ = 0;
  std::vector<std::uint32_t> channels_;
  std::vector<double> amounts_;

  Method method_{};
  WholeCounts whole_;
  /// By channel, then byte attribute, then code.
  std::vector<double> weighted_;

  Grouper grouper_;
  std::vector<Code> codes_;
  std::vector<RowIndex> rows_;
  std::vector<double> weights_;
};

} // namespace id3
