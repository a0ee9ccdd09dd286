#include "core/table/units.hpp"

#include "core/table/number.hpp"
#include "core/table/text.hpp"

namespace id3 {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view unitsBefore = "rp rp. rm rs rs. ₹";
constexpr std::string_view unitsAfter =
    "k mm cm m km g kg lb lbs ° °c °f ℃ ℉ h min mph km/h years yrs "
    "岁 歲 年 天 米 元 万 萬 万元 萬元 度 jt juta rb tahun";

/// The unit of a text, or nothing for a word or a bare number. A missing cell has no say.
std::optional<std::string> unitOf(std::string_view text) {
  return text.empty() || isMissingNumber(text) ? std::nullopt : std::optional(takeUnit(text));
}

} // namespace

std::string takeUnit(std::string_view& text) {
  const std::size_t first = text.find_first_of(digits);
  if (first == std::string_view::npos) {
    return {};
  }
  const std::size_t end = text.find_last_of(digits) + 1;
  const bool isAfter = end < text.size();
  const std::string_view unit = isAfter ? text.substr(end) : text.substr(0, first);
  const std::string_view number = isAfter ? text.substr(0, end) : text.substr(first);
  if (unit.empty() || !isOneOf(unit, isAfter ? unitsAfter : unitsBefore) || !isNumber(number)) {
    return {};
  }
  text = number;
  return fold(unit);
}

std::string usualUnit(const SheetColumn& column, const Census& census) {
  // Boyer and Moore's vote: only a majority can outlast all the others.
  std::string leader;
  std::size_t lead = 0;
  for (const Occurrence& found : census) {
    if (const auto unit = unitOf(column.texts[found.code])) {
      leader = lead == 0 ? *unit : leader;
      lead = *unit == leader ? lead + 1 : lead - 1;
    }
  }
  return lead > 0 ? leader : std::string();
}

bool isMeasuredInOneUnit(const SheetColumn& column, const Census& census) {
  constexpr std::size_t fewValues = 5;
  std::string shared;
  std::size_t values = 0;
  for (const Occurrence& found : census) {
    if (const auto unit = unitOf(column.texts[found.code])) {
      if (unit->empty() || (values++ > 0 && *unit != shared)) {
        return false;
      }
      shared = *unit;
    }
  }
  return values > fewValues;
}

} // namespace id3
