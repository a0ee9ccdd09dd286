#pragma once

// Declares types to embind, with the TypeScript names that `--emit-tsd` then writes.

#include "wasm/marshal.hpp"

#include <bit>

namespace id3::wasm {

/// Declares plain types, vectors and optionals on first use. A record or an enumeration must be
/// declared before a vector or an optional of it.
void ensureDeclared(Shape& shape) noexcept;

void declareEnumeration(Shape& shape, const char* spacedNames) noexcept;

/// Declares an enum as a union of strings. List every enumerator, in order, between spaces.
template <class Enum> void enumeration(const char* spacedNames) {
  declareEnumeration(ShapeOf<Enum>::shape, spacedNames);
}

/// What `Record` does for any struct.
class RecordDeclaration {
public:
  RecordDeclaration(Shape& shape, const char* name) noexcept;
  RecordDeclaration(const RecordDeclaration&) = delete;
  RecordDeclaration& operator=(const RecordDeclaration&) = delete;
  ~RecordDeclaration();

  void addField(const char* name, std::ptrdiff_t offset, Shape& shape) noexcept;

private:
  Declared& declared_;
};

/// Declares a struct as a plain object.
template <class Struct> class Record {
public:
  [[gnu::always_inline]] explicit Record(const char* name)
      : declaration_(ShapeOf<Struct>::shape, name) {}

  template <class Type, class Owner>
  [[gnu::always_inline]] Record& field(const char* name, Type Owner::* member) {
    // In the Itanium ABI, a pointer to a data member is its offset.
    const auto offset = std::bit_cast<std::ptrdiff_t>(static_cast<Type Struct::*>(member));
    declaration_.addField(name, offset, ShapeOf<Type>::shape);
    return *this;
  }

private:
  RecordDeclaration declaration_;
};

} // namespace id3::wasm
