// Finds the operations that feed `precise` objects (GLSL 4.60 section 4.9).
#pragma once

#include "glsl/tree/shader.h"

namespace gliss::glsl {

// Sets ExprFlag::Precise on every expression whose value may reach a precise variable, member or
// function result. Values are followed backwards through variables and their members, whatever the
// order of the statements, but not into other functions, conditions or indices.
//
// Call once every qualifier is final. Takes time linear in the size of the shader.
void propagate_precise(Shader& shader);

}  // namespace gliss::glsl
