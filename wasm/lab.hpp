#pragma once

#include "core/refusal.hpp"
#include "core/table/side_table.hpp"

#include <array>
#include <memory>
#include <optional>

namespace id3 {
class Reader;
class Study;
} // namespace id3

namespace id3::wasm {

struct RunningEvaluation;

enum class TableSlot : std::uint8_t { main, validation, test, cases };

/// The one object that JavaScript holds. Its methods are the functions in `wasm/bind/`.
struct Lab {
  EditableTable main;
  const Table& table = main.table();
  /// Held-out rows and new cases, by `TableSlot`. They follow each change of `main`.
  std::array<std::optional<SideTable>, 4> sides;
  /// Goes up with each change that makes a tree stale.
  std::uint32_t revision = 0;
  /// The table that is being read, which replaces nothing until it is complete.
  std::shared_ptr<Reader> reader;

  [[nodiscard]] bool has(TableSlot slot) const {
    return sides.at(static_cast<std::size_t>(slot)).has_value();
  }

  [[nodiscard]] const SideTable& sideIn(TableSlot slot) const {
    if (!has(slot)) {
      throw Refusal{RefusalCode::noRows, {}};
    }
    return *sides.at(static_cast<std::size_t>(slot));
  }

  /// The table in a slot, to learn from or to predict. Refused while it has an obstacle.
  [[nodiscard]] const Table& usable(TableSlot slot) const {
    const Table& held = slot == TableSlot::main ? table : sideIn(slot).table();
    if (held.obstacle) {
      throw Refusal(*held.obstacle);
    }
    return held;
  }

  /// The tree. It reads `table`, so whatever changes `table` must reset this.
  std::shared_ptr<Study> study;

  [[nodiscard]] Study& grown() const {
    if (!study) {
      throw Refusal{RefusalCode::noTree, {}};
    }
    return *study;
  }

  std::shared_ptr<RunningEvaluation> evaluation;

  /// Why the last call failed, until the wrapper in `lab.ts` takes it and throws it.
  std::optional<Refusal> refusal;
};

} // namespace id3::wasm
