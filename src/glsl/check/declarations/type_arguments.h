// The types that are written with `<...>`: cooperative types, tensors and long vectors.
#pragma once

#include <span>

#include "glsl/check/context.h"
#include "glsl/types/type_keywords.h"

namespace gliss::glsl {

struct TypeArguments {
  // The first argument, where that is a type.
  std::optional<TypeId> component;
  std::span<const ExprId> values;
  Span span;
};

TypeId make_parameterized_type(Context& context, const TypeKeyword& keyword,
                               const TypeArguments& arguments);

}  // namespace gliss::glsl
