// embind knows a type by an address. A shape's own stands for its values as handles, and a record
// is also a value object under the address of its `Declared`. Both last as long as the module.

#include "wasm/declare.hpp"

#include <emscripten/bind.h>

#include <string_view>

namespace id3::wasm {
namespace {

namespace embind = emscripten::internal;

Declared& declare(Shape& shape, std::string name) {
  shape.declared = new Declared{std::move(name), {}, {}};
  embind::_embind_register_user_type(&shape, shape.declared->name.c_str());
  return *shape.declared;
}

/// A value object is only ever lent to embind to be read, so it makes, sets and destroys nothing.
void doNothing(void* /*record*/) {}

double getNumber(const Field* field, const std::byte* record) {
  return *reinterpret_cast<const double*>(record + field->offset);
}

emscripten::EM_VAL getHandle(const Field* field, const std::byte* record) {
  return field->shape->write(record + field->offset).release_ownership();
}

template <class Getter>
void registerField(const Declared& record, Field* field, embind::TYPEID type, Getter getter) {
  embind::_embind_register_value_object_field(
      &record, field->name, type, embind::getSignature(getter),
      reinterpret_cast<embind::GenericFunction>(getter), field, type,
      embind::getSignature(doNothing), reinterpret_cast<embind::GenericFunction>(doNothing),
      nullptr);
}

} // namespace

// NOLINTNEXTLINE(misc-no-recursion): as deep as the type's own name.
void ensureDeclared(Shape& shape) noexcept {
  if (shape.declared != nullptr) {
    return;
  }
  if (shape.item != nullptr) {
    ensureDeclared(*shape.item);
    if (shape.item->declared == nullptr) {
      std::abort();
    }
    const std::string& item = shape.item->declared->name;
    declare(shape,
            shape.conversion == &vectorConversion ? "Array<" + item + ">" : item + " | undefined");
  } else if (shape.conversion->name != nullptr) {
    declare(shape, shape.conversion->name);
  }
}

void declareEnumeration(Shape& shape, const char* spacedNames) noexcept {
  std::vector<std::string> names;
  std::string unionType;
  for (std::string_view rest = spacedNames; !rest.empty();) {
    names.emplace_back(rest.substr(0, rest.find(' ')));
    unionType += (unionType.empty() ? "'" : " | '") + names.back() + "'";
    rest.remove_prefix(std::min(rest.size(), names.back().size() + 1));
  }
  declare(shape, unionType).enumerators = std::move(names);
}

RecordDeclaration::RecordDeclaration(Shape& shape, const char* name) noexcept
    : declared_(declare(shape, name)) {
  const auto nothing = reinterpret_cast<embind::GenericFunction>(doNothing);
  const char* const signature = embind::getSignature(doNothing);
  embind::_embind_register_value_object(&declared_, name, signature, nothing, signature, nothing);
}

RecordDeclaration::~RecordDeclaration() {
  embind::_embind_finalize_value_object(&declared_);
}

void RecordDeclaration::addField(const char* name, std::ptrdiff_t offset, Shape& shape) noexcept {
  ensureDeclared(shape);
  auto* const field = new Field{name, offset, &shape};
  declared_.fields.push_back(field);
  // Most fields are doubles, which need no handle.
  if (&shape == &ShapeOf<double>::shape) {
    registerField(declared_, field, embind::TypeID<double>::get(), getNumber);
  } else {
    registerField(declared_, field, &shape, getHandle);
  }
}

} // namespace id3::wasm
