#pragma once

#include "core/refusal.hpp"
#include "core/table/table.hpp"

#include <optional>

namespace id3::wasm {

/// The one object that JavaScript holds. Its methods are the functions in `wasm/bind/`.
struct Lab {
  Table table;

  /// Why the last call failed, until the wrapper in `lab.ts` takes it and throws it.
  std::optional<Refusal> refusal;
};

} // namespace id3::wasm
