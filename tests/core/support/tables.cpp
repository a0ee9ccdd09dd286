#include "tests/core/support/tables.hpp"

#include <algorithm>
#include <limits>
#include <sstream>

namespace id3::test {
namespace {

constexpr double noNumber = std::numeric_limits<double>::quiet_NaN();

std::vector<std::vector<std::string>> cellsOf(std::string_view text) {
  std::vector<std::vector<std::string>> rows;
  std::istringstream lines{std::string(text)};
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    rows.emplace_back();
    for (std::string word; words >> word;) {
      rows.back().push_back(word);
    }
  }
  std::erase_if(rows, [](const auto& row) { return row.empty(); });
  return rows;
}

void fill(Column& column, const std::vector<std::string>& cells) {
  if (column.type == ColumnType::numeric) {
    for (const std::string& cell : cells) {
      column.numbers.push_back(cell == "?" ? noNumber : std::stod(cell));
    }
    return;
  }
  const auto codeOf = [&](const std::string& cell) {
    return static_cast<Code>(std::ranges::find(column.labels, cell) - column.labels.begin());
  };
  for (const std::string& cell : cells) {
    if (cell != "?" && codeOf(cell) == column.missingCode()) {
      column.labels.push_back(cell);
    }
  }
  for (const std::string& cell : cells) {
    column.codes.append(codeOf(cell));
  }
}

/// Column "a" has the values a0, a1 … in this order, or with no `values` is numeric.
Column& addColumn(Table& table, const std::string& name, std::uint32_t values) {
  Column& column = table.columns.emplace_back();
  column.name = name;
  column.type = values == 0 ? ColumnType::numeric : ColumnType::categorical;
  for (std::uint32_t value = 0; value < values; ++value) {
    column.labels.push_back(name + std::to_string(value));
  }
  return column;
}

void append(Column& column, std::uint32_t draw, bool isMissing) {
  if (column.type == ColumnType::numeric) {
    column.numbers.push_back(isMissing ? noNumber : (draw / 4.0) - 1);
  } else {
    column.codes.append(isMissing ? column.missingCode() : draw);
  }
}

void makeLastTarget(Table& table) {
  table.target = table.columns.size() - 1;
  table.columns.back().role = ColumnRole::target;
}

} // namespace

// SplitMix64.
double Dice::share() {
  std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return static_cast<double>((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
}

Table tableOf(std::string_view text, const Table* main) {
  const auto rows = cellsOf(text);
  Table table;
  table.rowCount = rows.size() - 1;
  for (const std::string& name : rows.front()) {
    const std::size_t index = table.columns.size();
    Column& column = table.columns.emplace_back();
    column.type = name.starts_with('#') ? ColumnType::numeric : ColumnType::categorical;
    column.name = name.substr(name.starts_with('#') ? 1 : 0);
    if (main != nullptr) {
      column.labels = main->columns[index].labels;
    }
    std::vector<std::string> cells;
    for (std::size_t row = 1; row < rows.size(); ++row) {
      cells.push_back(rows[row].at(index));
    }
    fill(column, cells);
  }
  makeLastTarget(table);
  return table;
}

Table drawTable(Dice& dice, const TableShape& shape) {
  Table table;
  table.rowCount = shape.rows;
  std::vector<double> signal(shape.rows);
  for (std::uint32_t index = 0; index < shape.categoricalColumns + shape.numericColumns; ++index) {
    const bool isNumeric = index >= shape.categoricalColumns;
    const std::uint32_t values =
        shape.variesValues ? 2 + dice.below(shape.values - 1) : shape.values;
    const std::uint32_t range = isNumeric ? shape.distinctNumbers : values;
    Column& column = addColumn(table, {static_cast<char>('a' + index)}, isNumeric ? 0 : range);
    for (double& sum : signal) {
      const std::uint32_t draw = dice.below(range);
      sum += index < 2 ? 0.5 * draw / range : 0;
      append(column, draw, dice.chance(shape.missingShare));
    }
  }
  Column& target = addColumn(table, "y", shape.classes);
  const std::uint32_t range = shape.classes == 0 ? shape.distinctNumbers : shape.classes;
  for (const double sum : signal) {
    append(target, static_cast<std::uint32_t>((dice.chance(0.4) ? dice.share() : sum) * range),
           false);
    if (shape.hasWeights) {
      table.weights.push_back(1 + dice.below(3));
    }
  }
  makeLastTarget(table);
  return table;
}

TableShape drawShape(Dice& dice) {
  TableShape shape;
  shape.rows = 2 + dice.below(40);
  shape.categoricalColumns = dice.below(4);
  shape.values = dice.oneOf({2U, 3U, 4U, 8U});
  shape.numericColumns = dice.below(3) + (shape.categoricalColumns == 0 ? 1 : 0);
  shape.distinctNumbers = dice.oneOf({3U, 12U, 1000U});
  shape.classes = dice.oneOf({0U, 0U, 2U, 2U, 3U, 4U, 12U});
  shape.missingShare = dice.oneOf({0.0, 0.0, 0.2});
  shape.hasWeights = dice.chance(0.25);
  return shape;
}

TwoTables drawTwoTables(Dice& dice) {
  const TableShape shape = drawShape(dice);
  return {drawTable(dice, shape), drawTable(dice, shape)};
}

} // namespace id3::test
