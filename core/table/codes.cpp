#include "core/table/codes.hpp"

#include <algorithm>

namespace id3 {

void Codes::appendWide(Code code) {
  widenFor(code);
  std::visit([code](auto& codes) { codes.emplace_back(code); }, storage_);
}

void Codes::set(std::size_t row, Code code) {
  widenFor(code);
  std::visit([=]<class Width>(std::vector<Width>& codes) { codes[row] = static_cast<Width>(code); },
             storage_);
}

Codes Codes::mapped(const std::vector<Code>& replacements) const {
  Code kept = 0;
  while (kept < replacements.size() && replacements[kept] == kept) {
    ++kept;
  }
  if (kept == replacements.size()) {
    return *this;
  }
  Codes result;
  result.widenFor(replacements.empty() ? 0 : std::ranges::max(replacements));
  if (storage_.index() == 0 && result.storage_.index() == 0) {
    result = *this;
    const Code* replacement = replacements.data();
    for (std::uint8_t& code : std::get<0>(result.storage_)) {
      code = static_cast<std::uint8_t>(replacement[code]);
    }
    return result;
  }
  for (std::size_t row = 0, rows = size(); row < rows; ++row) {
    result.append(replacements[(*this)[row]]);
  }
  return result;
}

} // namespace id3
