// What the passes that stand in for OpenGL's state and fixed functions have in common.
#pragma once

#include "gliss/options.h"
#include "passes/variable_edits.h"

namespace gliss::passes {

// Declares the specialisation constant, so call it once for a module.
Value declare_state(ir::Builder& builder, GlState state);

// The shader's variable for a built-in input, which is declared if it has none.
Value builtin_input(ir::Builder& builder, spirv::BuiltIn builtin, Value type);

// Whether any code names it. A gl_PerVertex block declares members that the shader never touches.
bool is_accessed(ir::Builder& builder, const BuiltinPlace& place);

}  // namespace gliss::passes
