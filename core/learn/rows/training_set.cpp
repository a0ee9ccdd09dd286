#include "core/learn/rows/training_set.hpp"

#include "core/learn/rows/sort.hpp"
#include "core/refusal.hpp"

#include <algorithm>

namespace id3 {
namespace {

/// Above this, clearing and reading a dense count table at each node costs more than it saves.
constexpr std::uint32_t mostByteValues = 32;

const Column& targetOf(const Table& table) {
  if (table.target >= table.columns.size() ||
      table.columns[table.target].role != ColumnRole::target) {
    throw Refusal{RefusalCode::noLabelledRows, {}};
  }
  return table.columns[table.target];
}

void readTarget(TrainingSet& data, std::span<const RowIndex> candidates) {
  const Column& target = targetOf(data.table);
  const bool isNumeric = target.type == ColumnType::numeric;
  data.classOf.resize(data.table.rowCount);
  if (isNumeric) {
    data.targets = target.numbers;
  } else {
    data.classCount = target.missingCode();
    target.codes.visit([&](const auto& codes) { std::ranges::copy(codes, data.classOf.begin()); });
  }
  data.rows.assign(candidates.begin(), candidates.end());
  std::erase_if(data.rows, [&](RowIndex row) {
    return (isNumeric ? std::isnan(data.targets[row]) : data.classOf[row] == data.classCount) ||
           data.table.weightOf(row) <= 0;
  });
  if (data.rows.empty()) {
    throw Refusal{RefusalCode::noLabelledRows, {}};
  }
}

void readValues(const TrainingSet& data, Attribute& attribute) {
  const Column& column = data.columnOf(attribute);
  const Code missing = column.missingCode();
  attribute.values = firstIndices(missing);
  if (data.rows.size() == data.table.rowCount) {
    // No code is larger, and a maximum is quicker to find than a match.
    attribute.hasMissing = column.codes.visit([missing](const auto& codes) {
      auto largest = codes.front();
      for (const auto code : codes) {
        largest = std::max(largest, code);
      }
      return largest == missing;
    });
    return;
  }
  // A value that the file declares and no row has keeps its branch.
  std::vector<std::uint8_t> isUnseen(missing + 1);
  column.codes.visit([&](const auto& codes) {
    for (const Code code : codes) {
      isUnseen[code] = 1;
    }
    isUnseen[missing] = 1;
    for (const RowIndex row : data.rows) {
      isUnseen[codes[row]] = 0;
    }
  });
  attribute.hasMissing = isUnseen[missing] == 0;
  std::erase_if(attribute.values, [&](Code code) { return isUnseen[code] != 0; });
}

Attribute readAttribute(TrainingSet& data, std::uint32_t index) {
  const Column& column = data.table.columns[index];
  Attribute attribute;
  attribute.column = index;
  attribute.isNumeric = column.type == ColumnType::numeric;
  if (attribute.isNumeric) {
    attribute.order = data.numericCount++;
    attribute.hasMissing = std::ranges::any_of(
        data.rows, [&](RowIndex row) { return std::isnan(column.numbers[row]); });
    return attribute;
  }
  readValues(data, attribute);
  return attribute;
}

/// Attributes with alike numbers of values lie side by side, since they are counted together.
void assignBytes(TrainingSet& data) {
  for (std::uint32_t values = mostByteValues; values-- > 0;) {
    for (Attribute& attribute : data.attributes) {
      const Column& column = data.columnOf(attribute);
      if (!attribute.isNumeric && column.missingCode() == values &&
          column.codes.bytes() != nullptr) {
        attribute.byte = data.byteCount++;
        data.valuesOfByte.push_back(static_cast<std::uint8_t>(values));
        data.byteValues = std::max(data.byteValues, values + 1);
      }
    }
  }
}

} // namespace

TrainingSet::TrainingSet(const Table& source, std::span<const RowIndex> candidates)
    : table(source) {
  readTarget(*this, candidates);
  for (std::uint32_t index = 0; index < table.columns.size(); ++index) {
    if (table.columns[index].role == ColumnRole::attribute) {
      attributes.push_back(readAttribute(*this, index));
    }
  }
  assignBytes(*this);
}

std::optional<std::uint32_t> TrainingSet::attributeAt(std::uint32_t column) const {
  const auto found = std::ranges::lower_bound(attributes, column, {}, &Attribute::column);
  if (found == attributes.end() || found->column != column) {
    return std::nullopt;
  }
  return static_cast<std::uint32_t>(found - attributes.begin());
}

} // namespace id3
