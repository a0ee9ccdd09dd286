#include "wasm/marshal.hpp"

#include <algorithm>

namespace id3::wasm {
namespace {

/// embind reads the fields in place: `declare.cpp` registered them under `shape.declared`.
val writeRecord(const Shape& shape, const void* source) {
  return val::take_ownership(
      emscripten::internal::_emval_take_value(shape.declared, static_cast<const void*>(&source)));
}

void readRecord(const Shape& shape, const val& value, void* target) {
  for (const Field* field : shape.declared->fields) {
    field->shape->read(value[field->name], static_cast<std::byte*>(target) + field->offset);
  }
}

val writeEnum(const Shape& shape, const void* source) {
  return val(shape.declared->enumerators.at(*static_cast<const std::uint8_t*>(source)).c_str());
}

/// An unknown name becomes the first enumerator: callers validate what they did not write.
void readEnum(const Shape& shape, const val& value, void* target) {
  const std::vector<std::string>& names = shape.declared->enumerators;
  const auto found = std::ranges::find(names, value.as<std::string>());
  *static_cast<std::uint8_t*>(target) = found == names.end() ? 0 : found - names.begin();
}

val writeVector(const Shape& shape, const void* source) {
  const std::span<const std::byte> items = shape.items(source);
  val array = val::array();
  for (std::size_t i = 0; i < items.size() / shape.itemSize; ++i) {
    array.set(i, shape.item->write(&items[i * shape.itemSize]));
  }
  return array;
}

void readVector(const Shape& shape, const val& value, void* target) {
  const auto count = value["length"].as<std::size_t>();
  auto* const items = static_cast<std::byte*>(shape.fill(target, count));
  for (std::size_t i = 0; i < count; ++i) {
    shape.item->read(value[i], items + (i * shape.itemSize));
  }
}

val writeOptional(const Shape& shape, const void* source) {
  const std::span<const std::byte> held = shape.items(source);
  return held.empty() ? val::undefined() : shape.item->write(held.data());
}

void readOptional(const Shape& shape, const val& value, void* target) {
  shape.item->read(value, shape.fill(target, 1));
}

} // namespace

constinit const Conversion recordConversion{writeRecord, readRecord};
constinit const Conversion enumConversion{writeEnum, readEnum};
constinit const Conversion vectorConversion{writeVector, readVector};
constinit const Conversion optionalConversion{writeOptional, readOptional};

void Shape::read(const val& value, void* target) const {
  if (!value.isUndefined() && !value.isNull()) {
    conversion->read(*this, value, target);
  }
}

} // namespace id3::wasm
