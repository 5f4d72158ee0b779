// Declares OpenGL's state uniforms and their structs when a shader first names them. They are then
// loose uniforms like any other.
#pragma once

#include "glsl/builtins/state.h"
#include "glsl/check/context.h"

namespace gliss::glsl {

TypeId state_struct_type(Context& context, const StateStruct& row);

// False if the language has no such uniform.
bool declare_state_uniform(Context& context, Name name, Span span);

}  // namespace gliss::glsl
