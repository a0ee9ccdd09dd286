#pragma once

// Declares types to embind, with the TypeScript names that `--emit-tsd` then writes.

#include "wasm/marshal.hpp"

#include <cstdint>
#include <string_view>

namespace id3::wasm {

/// Empty until the type is declared.
template <class Type> inline std::string typeScriptName;

template <class Type> void declareAs(const std::string& name) {
  if (typeScriptName<Type>.empty()) {
    typeScriptName<Type> = name;
    emscripten::register_type<Type>(name.c_str());
  }
}

/// Declares vectors, optionals and packed arrays on first use, and returns a type's name.
/// A record or an enumeration must be declared before a vector or an optional of it.
template <class Type> struct Declaration {
  static std::string ensure() {
    if constexpr (std::is_same_v<Type, bool>) {
      return "boolean";
    } else if constexpr (std::is_arithmetic_v<Type>) {
      return "number";
    } else if constexpr (std::is_same_v<Type, std::string>) {
      return "string";
    } else {
      return typeScriptName<Type>;
    }
  }
};

template <class Item> struct Declaration<std::vector<Item>> {
  static std::string ensure() {
    declareAs<std::vector<Item>>("Array<" + Declaration<Item>::ensure() + ">");
    return typeScriptName<std::vector<Item>>;
  }
};

template <class Item> struct Declaration<std::optional<Item>> {
  static std::string ensure() {
    declareAs<std::optional<Item>>(Declaration<Item>::ensure() + " | undefined");
    return typeScriptName<std::optional<Item>>;
  }
};

template <class Number> struct Declaration<Packed<Number>> {
  static std::string ensure() {
    const std::string kind = std::is_floating_point_v<Number> ? "Float"
                             : std::is_signed_v<Number>       ? "Int"
                                                              : "Uint";
    declareAs<Packed<Number>>(kind + std::to_string(8 * sizeof(Number)) + "Array");
    return typeScriptName<Packed<Number>>;
  }
};

/// Splits `spacedNames` into `names`, and returns their union as a TypeScript type.
std::string splitEnumNames(std::string_view spacedNames, std::vector<std::string>& names);

/// Declares an enum as a union of strings. List every enumerator, in order, between spaces.
template <class Enum> void enumeration(std::string_view spacedNames) {
  declareAs<Enum>(splitEnumNames(spacedNames, enumNames<Enum>));
}

/// Declares a struct as a plain object.
template <class Struct> class Record {
public:
  explicit Record(const char* name) : object_(name) { typeScriptName<Struct> = name; }

  template <class Field, class Owner> Record& field(const char* name, Field Owner::* member) {
    Declaration<Field>::ensure();
    object_.field(name, static_cast<Field Struct::*>(member));
    return *this;
  }

private:
  emscripten::value_object<Struct> object_;
};

} // namespace id3::wasm
