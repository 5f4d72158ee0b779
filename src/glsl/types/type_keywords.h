// The keywords that name types.
#pragma once

#include <optional>
#include <string_view>

#include "glsl/availability/availability.h"
#include "glsl/types/types.h"

namespace gliss::glsl {

// What a type's keyword says, before any `<...>` arguments.
struct TypeKeyword {
  TypeKind kind = TypeKind::Error;
  ScalarType scalar = ScalarType::Float;
  uint8_t columns = 1;
  // 0 for `vector`, whose length is an argument.
  uint8_t rows = 1;
  ImageShape image;
  Availability availability = kAlways;
  // Where the word is reserved, though the type is not available.
  Availability reserved = kNowhere;

  bool takes_arguments() const {
    return rows == 0 || (kind >= TypeKind::CooperativeMatrix && kind <= TypeKind::TensorView);
  }
};

// Decodes any spelling that names a type in some version or extension.
std::optional<TypeKeyword> find_type_keyword(std::string_view word);

// For a keyword that takes no arguments.
TypeId make_type(Types& types, const TypeKeyword& keyword);

}  // namespace gliss::glsl
