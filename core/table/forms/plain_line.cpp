#include "core/table/forms/plain_line.hpp"

namespace id3 {

PlainCutter::PlainCutter(char separator, std::string_view special) : separator_(separator) {
  isMarked_[static_cast<unsigned char>(separator)] = true;
  for (const char byte : special) {
    isMarked_[static_cast<unsigned char>(byte)] = true;
  }
}

std::span<const std::string_view> PlainCutter::cut(std::string_view line) {
  cells_.clear();
  const char* const end = line.data() + line.size();
  for (const char* start = line.data();;) {
    const char* at = start;
    while (at != end && !isMarked_[static_cast<unsigned char>(*at)]) {
      ++at;
    }
    if (at != start || separator_ != ' ') {
      cells_.emplace_back(start, at);
    }
    if (at == end) {
      return cells_;
    }
    if (*at != separator_) {
      return {};
    }
    start = at + 1;
  }
}

} // namespace id3
