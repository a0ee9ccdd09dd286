#pragma once

// Tables for the learner's tests, made without the reader.

#include "core/table/table.hpp"

#include <initializer_list>
#include <string_view>

namespace id3::test {

/// The same numbers on every platform, which the standard distributions do not promise.
class Dice {
public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  /// From 0 up to 1, which is excluded.
  double share();
  std::uint32_t below(std::uint32_t count) { return static_cast<std::uint32_t>(share() * count); }
  bool chance(double probability) { return share() < probability; }
  template <class Item> Item oneOf(std::initializer_list<Item> items) {
    return items.begin()[below(static_cast<std::uint32_t>(items.size()))];
  }

private:
  std::uint64_t state_;
};

/// Lines of cells between spaces, the names first and the target last. A name that starts with "#"
/// makes its column numeric, and "?" is a missing value. With `main`, the table is aligned to it.
Table tableOf(std::string_view text, const Table* main = nullptr);

struct TableShape {
  std::uint32_t rows = 30;
  std::uint32_t categoricalColumns = 3;
  std::uint32_t values = 3;
  /// Each column then has its own number of values, from 2 to `values`.
  bool variesValues = false;
  std::uint32_t numericColumns = 0;
  /// Few of them make ties.
  std::uint32_t distinctNumbers = 12;
  /// 0 gives a numeric target.
  std::uint32_t classes = 2;
  double missingShare = 0;
  bool hasWeights = false;
};

/// The target follows the first columns loosely. Tables of one shape are aligned with each other.
Table drawTable(Dice& dice, const TableShape& shape);

/// Any of the kinds of table that the learner has a path of its own for.
TableShape drawShape(Dice& dice);

struct TwoTables {
  Table table;
  Table validation;
};

/// Both of one shape, which is any.
TwoTables drawTwoTables(Dice& dice);

} // namespace id3::test
