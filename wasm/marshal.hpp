#pragma once

// Teaches embind to pass plain JavaScript values: arrays for vectors and strings for enums.
// They can be posted between threads, and leave no handle for JavaScript to free.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace id3::wasm {

/// Numbers that cross in one copy, as a typed array.
template <class Number> struct Packed {
  std::vector<Number> items;
};

/// The JavaScript spelling of each enumerator, by its value.
template <class Enum> inline std::vector<std::string> enumNames;

} // namespace id3::wasm

namespace emscripten::internal {

/// The wire format of a C++ type that `Conversion` turns into a JavaScript value and back.
template <class Type, class Conversion> struct ConvertedBinding {
  using WireType = EM_VAL;
  static WireType toWireType(const Type& value) {
    return Conversion::toValue(value).release_ownership();
  }
  static Type fromWireType(WireType wire) {
    return Conversion::fromValue(val::take_ownership(wire));
  }
};

template <class Item>
struct BindingType<std::vector<Item>>
    : ConvertedBinding<std::vector<Item>, BindingType<std::vector<Item>>> {
  static val toValue(const std::vector<Item>& items) {
    val array = val::array();
    for (const auto& item : items) {
      array.call<void>("push", static_cast<const Item&>(item));
    }
    return array;
  }
  static std::vector<Item> fromValue(const val& array) { return vecFromJSArray<Item>(array); }
};

template <class Number>
struct BindingType<id3::wasm::Packed<Number>>
    : ConvertedBinding<id3::wasm::Packed<Number>, BindingType<id3::wasm::Packed<Number>>> {
  static val toValue(const id3::wasm::Packed<Number>& packed) {
    return val(typed_memory_view(packed.items.size(), packed.items.data())).call<val>("slice");
  }
  static id3::wasm::Packed<Number> fromValue(const val& array) {
    return {convertJSArrayToNumberVector<Number>(array)};
  }
};

template <class Enum>
struct BindingType<Enum, std::enable_if_t<std::is_enum_v<Enum> && !std::is_const_v<Enum>>>
    : ConvertedBinding<Enum, BindingType<Enum>> {
  static val toValue(Enum value) {
    return val(id3::wasm::enumNames<Enum>.at(static_cast<std::size_t>(value)));
  }
  /// An unknown name becomes the first enumerator: callers validate what they did not write.
  static Enum fromValue(const val& name) {
    const auto& names = id3::wasm::enumNames<Enum>;
    const auto found = std::ranges::find(names, name.as<std::string>());
    return static_cast<Enum>(found == names.end() ? 0 : found - names.begin());
  }
};

} // namespace emscripten::internal
