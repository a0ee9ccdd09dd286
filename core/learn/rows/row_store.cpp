#include "core/learn/rows/row_store.hpp"

#include "core/learn/rows/sort.hpp"
#include "core/measure/total.hpp"

#include <algorithm>

namespace id3 {
namespace {

constexpr std::uint32_t neitherSide = 2;

/// Calls `take` with each position of two ranges, in the order of `comesFirst`.
template <class ComesFirst, class Take>
void merge(Range first, Range second, ComesFirst comesFirst, Take take) {
  while (first.size() + second.size() > 0) {
    const bool isSecond =
        first.size() == 0 || (second.size() > 0 && comesFirst(second.begin, first.begin));
    take(isSecond ? second.begin++ : first.begin++);
  }
}

/// A stable partition with no branch to mispredict. Each row's side is 0 or 1.
void splitInTwo(std::span<RowIndex> rows, const std::uint32_t* sideOfRow, RowIndex* spare) {
  RowIndex* left = rows.data();
  RowIndex* right = spare;
  for (const RowIndex row : rows) {
    const std::uint32_t side = sideOfRow[row];
    *left = row;
    *right = row;
    left += 1 - side;
    right += side;
  }
  std::copy(spare, right, left);
}

} // namespace

double Sample::weightOf(Range range) const {
  return weights.empty() ? range.size() : totalOf(weights.subspan(range.begin, range.size()));
}

Range RowStore::loadTrainingRows() {
  std::vector<double> weights(data_.table.weights.empty() ? 0 : data_.rows.size());
  for (std::size_t i = 0; i < weights.size(); ++i) {
    weights[i] = data_.table.weightOf(data_.rows[i]);
  }
  return load({data_.rows, weights});
}

Range RowStore::load(const Sample& sample) {
  const auto size = static_cast<std::uint32_t>(sample.rows.size());
  orders_.clear();
  rows_.resize(size);
  weights_.resize(sample.weights.size());
  const auto classes = scratch(keys_, size);
  std::ranges::transform(sample.rows, classes.begin(),
                         [&](RowIndex row) { return data_.classOf[row]; });
  grouper_.plan(classes, data_.classCount);
  const auto classAt = [classes](std::size_t i) { return classes[i]; };
  grouper_.scatter(sample.rows, rows_.data(), classAt);
  grouper_.scatter(sample.weights, weights_.data(), classAt);
  return {0, size};
}

void RowStore::sortNumbers() {
  orders_.assign(data_.numericCount, rows_);
  for (const Attribute& attribute : data_.attributes) {
    if (attribute.isNumeric) {
      sortByKey(orders_[attribute.order], data_.columnOf(attribute).numbers);
    }
  }
}

Sample RowStore::sample(Range range) const {
  Sample sample{std::span(rows_).subspan(range.begin, range.size()), {}};
  if (!weights_.empty()) {
    sample.weights = std::span(weights_).subspan(range.begin, range.size());
  }
  return sample;
}

std::uint32_t RowStore::findBranches(std::span<const RowIndex> rows, const Test& test) {
  const auto keys = scratch(keys_, rows.size());
  const Column& column = data_.table.columns[test.column];
  if (test.kind == TestKind::threshold) {
    std::ranges::transform(rows, keys.begin(), [&](RowIndex row) {
      const double number = column.numbers[row];
      return std::isnan(number) ? neitherSide : test.branchOfNumber(number);
    });
    return neitherSide;
  }
  data_.readCodes(data_.attributes[*data_.attributeAt(test.column)], rows, keys.data());
  const Code missing = column.missingCode();
  if (test.kind == TestKind::perValue) {
    return missing;
  }
  const auto sideOf = [&](Code code) {
    return code == missing ? neitherSide : test.branchOfCode(code).value_or(neitherSide);
  };
  if (missing >= rows.size()) {
    std::ranges::transform(keys, keys.begin(), sideOf);
    return neitherSide;
  }
  std::vector<std::uint32_t> sides = firstIndices(missing + 1);
  std::ranges::transform(sides, sides.begin(), sideOf);
  std::ranges::transform(keys, keys.begin(), [&](Code code) { return sides[code]; });
  return neitherSide;
}

Partition RowStore::split(Range range, const Test& test) {
  const Sample all = sample(range);
  const std::uint32_t missingKey = findBranches(all.rows, test);
  const auto keys = scratch(keys_, range.size());
  grouper_.plan(keys, missingKey);
  const auto spareRows = scratch(spareRows_, range.size());
  regroupOrders(range, all.rows);

  const auto keyAt = [keys](std::size_t i) { return keys[i]; };
  grouper_.scatter(all.rows, spareRows.data(), keyAt);
  std::ranges::copy(spareRows, &rows_[range.begin]);
  if (!weights_.empty()) {
    const auto spareWeights = scratch(spareWeights_, range.size());
    grouper_.scatter(all.weights, spareWeights.data(), keyAt);
    std::ranges::copy(spareWeights, &weights_[range.begin]);
  }

  Partition partition{{}, {}, static_cast<std::uint32_t>(rows_.size())};
  partition.parts.reserve(grouper_.groups().size());
  double known = 0;
  for (const auto& [key, within] : grouper_.groups()) {
    const Range placed{range.begin + within.begin, range.begin + within.end};
    if (key == missingKey) {
      partition.missing = placed;
    } else {
      partition.parts.push_back({key, placed, all.weightOf(within)});
      known += partition.parts.back().share;
    }
  }
  for (Part& part : partition.parts) {
    part.share /= known;
  }
  return partition;
}

void RowStore::regroupOrders(Range range, std::span<const RowIndex> rows) {
  if (orders_.empty()) {
    return;
  }
  std::uint32_t* const keyOfRow = scratch(keyOfRow_, data_.table.rowCount).data();
  for (std::size_t i = 0; i < rows.size(); ++i) {
    keyOfRow[rows[i]] = keys_[i];
  }
  for (std::vector<RowIndex>& order : orders_) {
    const auto sorted = std::span(order).subspan(range.begin, range.size());
    if (grouper_.groups().back().key <= 1) {
      splitInTwo(sorted, keyOfRow, spareRows_.data());
    } else {
      grouper_.scatter<RowIndex>(sorted, spareRows_.data(),
                                 [=](std::size_t i) { return keyOfRow[sorted[i]]; });
      std::copy_n(spareRows_.begin(), sorted.size(), sorted.begin());
    }
  }
}

Range RowStore::enter(const Partition& partition, std::size_t position) {
  const Part& part = partition.parts[position];
  const Range missing = partition.missing;
  if (missing.size() == 0) {
    resize(partition.top);
    return part.range;
  }
  const Range copy{partition.top, partition.top + part.range.size() + missing.size()};
  weights_.resize(rows_.size(), 1);
  resize(copy.end);
  std::uint32_t next = copy.begin;
  merge(
      part.range, missing,
      [&](auto a, auto b) { return data_.classOf[rows_[a]] < data_.classOf[rows_[b]]; },
      [&](std::uint32_t from) {
        rows_[next] = rows_[from];
        weights_[next++] = weights_[from] * (from >= missing.begin ? part.share : 1);
      });
  for (const Attribute& attribute : data_.attributes) {
    if (attribute.isNumeric && !orders_.empty()) {
      const double* numbers = data_.columnOf(attribute).numbers.data();
      RowIndex* const order = orders_[attribute.order].data();
      RowIndex* out = order + copy.begin;
      merge(
          part.range, missing,
          [=](auto a, auto b) {
            return numbers[order[a]] < numbers[order[b]] || std::isnan(numbers[order[b]]);
          },
          [&](std::uint32_t from) { *out++ = order[from]; });
    }
  }
  return copy;
}

void RowStore::resize(std::uint32_t size) {
  if (size == rows_.size()) {
    return;
  }
  rows_.resize(size);
  weights_.resize(weights_.empty() ? 0 : size);
  for (std::vector<RowIndex>& order : orders_) {
    order.resize(size);
  }
}

std::span<const Part> Descent::split(const Test& test) {
  levels_.push_back({store_.split(rows_, test)});
  return levels_.back().partition.parts;
}

bool Descent::next() {
  while (!levels_.empty() && levels_.back().entered == levels_.back().partition.parts.size()) {
    levels_.pop_back();
  }
  if (levels_.empty()) {
    return false;
  }
  rows_ = store_.enter(levels_.back().partition, levels_.back().entered++);
  return true;
}

} // namespace id3
