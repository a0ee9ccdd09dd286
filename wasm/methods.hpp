#pragma once

#include "wasm/declare.hpp"
#include "wasm/lab.hpp"

#include <emscripten/bind.h>

#include <new>
#include <utility>

namespace id3::wasm {

/// Keeps the exception that is being handled as the lab's refusal. Any other kind goes on.
inline void keepRefusal(Lab& lab) {
  try {
    throw;
  } catch (Refusal& refusal) {
    lab.refusal = std::move(refusal);
  } catch (const std::bad_alloc&) {
    lab.refusal = Refusal{RefusalCode::outOfMemory, {}};
  }
}

/// Registers functions of the form `Result function(Lab&, Args...)` as methods of `Lab`.
class Methods {
public:
  Methods() : class_("Lab") { class_.constructor<>(); }

  /// `signature` names the method and its parameters, as in "entropy(counts)".
  template <auto Function> Methods& add(const char* signature) {
    addGuarded<Function>(signature, Function);
    return *this;
  }

private:
  template <auto Function, class Result, class Self, class... Args>
  void addGuarded(const char* signature, Result (*)(Self&, Args...)) {
    if constexpr (!std::is_void_v<Result>) {
      ensureDeclared(ShapeOf<Result>::shape);
    }
    (ensureDeclared(ShapeOf<std::remove_cvref_t<Args>>::shape), ...);
    class_.function(signature, &guarded<Function, Result, std::remove_cvref_t<Args>...>);
  }

  // An exception that left the module would not restore its stack pointer.
  template <auto Function, class Result, class... Args>
  static std::conditional_t<std::is_void_v<Result>, void, Crossing<Result>>
  guarded(Lab& lab, Crossing<Args>... args) {
    try {
      if constexpr (std::is_void_v<Result>) {
        return Function(lab, args.take()...);
      } else {
        return Crossing<Result>::of(Function(lab, args.take()...));
      }
    } catch (...) {
      keepRefusal(lab);
    }
    if constexpr (!std::is_void_v<Result>) {
      return {val::undefined().release_ownership()};
    }
  }

  emscripten::class_<Lab> class_;
};

} // namespace id3::wasm
