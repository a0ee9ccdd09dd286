#pragma once

// Values cross as plain JavaScript: objects for structs, arrays for vectors and strings for enums.
// They can be posted between threads, and leave no handle for JavaScript to free.
//
// A type is described by a `Shape`, which a few shared functions interpret. embind's own templates
// would write copies and setters for each field of each struct, a fifth of the module.

#include <emscripten/val.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace id3::wasm {

using emscripten::val;

/// Numbers that cross in one copy, as a typed array.
template <class Number> struct Packed {
  std::vector<Number> items;
};

struct Shape;

struct Field {
  const char* name = nullptr;
  std::ptrdiff_t offset = 0;
  const Shape* shape = nullptr;
};

/// What the bindings say of a type when the module starts.
struct Declared {
  /// In TypeScript.
  std::string name;
  std::vector<const Field*> fields;
  std::vector<std::string> enumerators;
};

/// How the values of one kind of type cross.
struct Conversion {
  val (*write)(const Shape& shape, const void* source);
  void (*read)(const Shape& shape, const val& value, void* target);
  /// In TypeScript, where that needs no declaring.
  const char* name = nullptr;
};

extern const Conversion recordConversion;
extern const Conversion enumConversion;
extern const Conversion vectorConversion;
extern const Conversion optionalConversion;

struct Shape {
  const Conversion* conversion = nullptr;

  /// A vector or an optional only: what it holds.
  Shape* item = nullptr;
  std::size_t itemSize = 0;
  std::span<const std::byte> (*items)(const void* container) = nullptr;
  /// Fills an empty container with default items, and returns the first.
  void* (*fill)(void* container, std::size_t count) = nullptr;

  Declared* declared = nullptr;

  [[nodiscard]] val write(const void* source) const { return conversion->write(*this, source); }
  /// `target` holds its default, which `undefined` and `null` leave as it is.
  void read(const val& value, void* target) const;
};

template <class Type>
inline constexpr Conversion plainConversion{
    [](const Shape&, const void* source) { return val(*static_cast<const Type*>(source)); },
    [](const Shape&, const val& value, void* target) {
      if constexpr (std::is_integral_v<Type> && !std::is_same_v<Type, bool>) {
        // As JavaScript's own conversion wraps, so that −1 is no valid index.
        const auto number = value.as<double>();
        const auto whole = static_cast<std::int64_t>(std::abs(number) < 0x1p63 ? number : 0);
        *static_cast<Type*>(target) = static_cast<Type>(whole);
      } else {
        *static_cast<Type*>(target) = value.as<Type>();
      }
    },
    std::is_same_v<Type, bool>   ? "boolean"
    : std::is_arithmetic_v<Type> ? "number"
                                 : "string"};

template <class Number> extern const char* const arrayName;
template <> inline constexpr const char* arrayName<std::uint8_t> = "Uint8Array";
template <> inline constexpr const char* arrayName<std::uint32_t> = "Uint32Array";
template <> inline constexpr const char* arrayName<std::int32_t> = "Int32Array";
template <> inline constexpr const char* arrayName<double> = "Float64Array";

template <class Number>
inline constexpr Conversion packedConversion{
    [](const Shape&, const void* source) {
      const std::vector<Number>& items = static_cast<const Packed<Number>*>(source)->items;
      return val(emscripten::typed_memory_view(items.size(), items.data())).call<val>("slice");
    },
    [](const Shape&, const val& value, void* target) {
      static_cast<Packed<Number>*>(target)->items =
          emscripten::convertJSArrayToNumberVector<Number>(value);
    },
    arrayName<Number>};

template <class Type> struct ShapeOf {
  static constexpr const Conversion* conversion() {
    if constexpr (std::is_arithmetic_v<Type> || std::is_same_v<Type, std::string>) {
      return &plainConversion<Type>;
    } else if constexpr (std::is_enum_v<Type>) {
      static_assert(sizeof(Type) == 1);
      return &enumConversion;
    } else {
      return &recordConversion;
    }
  }
  static inline constinit Shape shape{conversion()};
};

template <class Number> struct ShapeOf<Packed<Number>> {
  static inline constinit Shape shape{&packedConversion<Number>};
};

template <class Item> struct ShapeOf<std::vector<Item>> {
  static std::span<const std::byte> items(const void* container) {
    return std::as_bytes(std::span(*static_cast<const std::vector<Item>*>(container)));
  }
  static void* fill(void* container, std::size_t count) {
    std::vector<Item> filled(count);
    filled.swap(*static_cast<std::vector<Item>*>(container));
    return static_cast<std::vector<Item>*>(container)->data();
  }
  static inline constinit Shape shape{&vectorConversion, &ShapeOf<Item>::shape, sizeof(Item), items,
                                      fill};
};

template <class Item> struct ShapeOf<std::optional<Item>> {
  static std::span<const std::byte> items(const void* container) {
    const auto& held = *static_cast<const std::optional<Item>*>(container);
    return held ? std::as_bytes(std::span(&*held, 1)) : std::span<const std::byte>();
  }
  static void* fill(void* container, std::size_t /*count*/) {
    return &static_cast<std::optional<Item>*>(container)->emplace();
  }
  static inline constinit Shape shape{&optionalConversion, &ShapeOf<Item>::shape, sizeof(Item),
                                      items, fill};
};

/// An argument or a result on its way across. embind sees only a handle, and the type's name.
template <class Type> struct Crossing {
  emscripten::EM_VAL handle;

  static Crossing of(const Type& source) {
    return {ShapeOf<Type>::shape.write(&source).release_ownership()};
  }
  [[nodiscard]] Type take() const {
    Type target{};
    ShapeOf<Type>::shape.read(val::take_ownership(handle), &target);
    return target;
  }
};

} // namespace id3::wasm

namespace emscripten::internal {

template <class Type> struct TypeID<id3::wasm::Crossing<Type>> {
  static constexpr TYPEID get() { return &id3::wasm::ShapeOf<Type>::shape; }
};

template <class Type> struct BindingType<id3::wasm::Crossing<Type>> {
  using WireType = EM_VAL;
  static WireType toWireType(id3::wasm::Crossing<Type> crossing) { return crossing.handle; }
  static id3::wasm::Crossing<Type> fromWireType(WireType handle) { return {handle}; }
};

} // namespace emscripten::internal
