#include "wasm/declare.hpp"

namespace id3::wasm {

std::string splitEnumNames(std::string_view spacedNames, std::vector<std::string>& names) {
  std::string unionType;
  for (std::size_t start = 0; start < spacedNames.size();) {
    const std::size_t end = std::min(spacedNames.find(' ', start), spacedNames.size());
    names.emplace_back(spacedNames.substr(start, end - start));
    unionType += (start == 0 ? "'" : " | '") + names.back() + "'";
    start = end + 1;
  }
  return unionType;
}

} // namespace id3::wasm
