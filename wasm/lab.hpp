#pragma once

#include "core/refusal.hpp"
#include "core/table/table.hpp"

#include <memory>
#include <optional>

namespace id3 {
class Study;
}

namespace id3::wasm {

/// The one object that JavaScript holds. Its methods are the functions in `wasm/bind/`.
struct Lab {
  Table table;
  /// Held-out rows, aligned with `table`: see `core/tree/predict.hpp`.
  std::optional<Table> validation;
  std::optional<Table> test;

  /// The tree. It reads `table`, so whatever changes `table` must reset this.
  std::shared_ptr<Study> study;

  [[nodiscard]] Study& grown() const {
    if (!study) {
      throw Refusal{RefusalCode::noTree, {}};
    }
    return *study;
  }

  /// Why the last call failed, until the wrapper in `lab.ts` takes it and throws it.
  std::optional<Refusal> refusal;
};

} // namespace id3::wasm
