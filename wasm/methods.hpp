#pragma once

#include "wasm/declare.hpp"
#include "wasm/lab.hpp"

#include <new>
#include <utility>

namespace id3::wasm {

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
      Declaration<Result>::ensure();
    }
    (Declaration<std::remove_cvref_t<Args>>::ensure(), ...);
    class_.function(signature, &guarded<Function, Result, Args...>);
  }

  // An exception that left the module would not restore its stack pointer.
  template <auto Function, class Result, class... Args>
  static Result guarded(Lab& lab, Args... args) {
    try {
      return Function(lab, std::forward<Args>(args)...);
    } catch (Refusal& refusal) {
      lab.refusal = std::move(refusal);
    } catch (const std::bad_alloc&) {
      lab.refusal = Refusal{RefusalCode::outOfMemory, {}};
    }
    return Result();
  }

  emscripten::class_<Lab> class_;
};

} // namespace id3::wasm
