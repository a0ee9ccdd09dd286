#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <variant>
#include <vector>

namespace id3 {

/// A value's position in its column's dictionary.
using Code = std::uint32_t;

/// One code per row, in the narrowest integer that holds them: a byte for most columns.
class Codes {
public:
  /// Calls `action` with the underlying vector, so that a hot loop is compiled for each width.
  template <class Action> decltype(auto) visit(Action&& action) const {
    return std::visit(std::forward<Action>(action), storage_);
  }

  [[nodiscard]] std::size_t size() const {
    return visit([](const auto& codes) { return codes.size(); });
  }

  [[nodiscard]] Code operator[](std::size_t row) const {
    return visit([row](const auto& codes) -> Code { return codes[row]; });
  }

  /// Null unless each code is stored as a byte.
  [[nodiscard]] const std::uint8_t* bytes() const {
    return storage_.index() == 0 ? std::get_if<0>(&storage_)->data() : nullptr;
  }

  void append(Code code) {
    auto* bytes = std::get_if<0>(&storage_);
    if (bytes != nullptr && code <= std::numeric_limits<std::uint8_t>::max()) {
      bytes->push_back(static_cast<std::uint8_t>(code));
    } else {
      appendWide(code);
    }
  }

  void set(std::size_t row, Code code);

  /// These codes, each replaced by its entry in `replacements`.
  [[nodiscard]] Codes mapped(const std::vector<Code>& replacements) const;

private:
  void appendWide(Code code);

  void widenFor(Code code) {
    if (code > std::numeric_limits<std::uint16_t>::max() && storage_.index() < 2) {
      widenTo<std::uint32_t>();
    } else if (code > std::numeric_limits<std::uint8_t>::max() && storage_.index() < 1) {
      widenTo<std::uint16_t>();
    }
  }

  template <class Wider> void widenTo() {
    storage_ =
        visit([](const auto& codes) { return std::vector<Wider>(codes.begin(), codes.end()); });
  }

  std::variant<std::vector<std::uint8_t>, std::vector<std::uint16_t>, std::vector<std::uint32_t>>
      storage_;
};

} // namespace id3
