// Declarations of variables (GLSL 4.60 section 4.3).
#pragma once

#include <optional>

#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"

namespace gliss::glsl {

// A name and its whole type, with the array dimensions from both sides of it.
struct Declarator {
  Name name;
  Span span;
  TypeId type;
};

// Gives null if nothing new was declared. `initializer` is empty if none was written.
VariableId declare_variable(Context& context, WrittenQualifiers& written,
                            const Declarator& declarator, std::optional<ExprId> initializer);

// A declaration that has a type but no name.
void declare_nothing(Context& context, const WrittenQualifiers& written, TypeId type, Span span);

// Checks a new global variable or block against the rest of the interface.
void place_global(Context& context, VariableId variable, bool has_sound_layout);

// Reports a global of a kind that a shader has only one of, if an earlier global is of that kind.
void check_single_storage(Context& context, VariableId variable);

}  // namespace gliss::glsl
