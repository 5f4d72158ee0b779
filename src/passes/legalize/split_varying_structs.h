// Gives each member of an input or output block or struct a variable of its own, with its location
// and its qualifiers. Vulkan matches stages by location alone, but a language may have no such
// blocks, or match them by their names.
//
//   layout(location = 2) in Vertex { vec3 normal; vec2 uv; } v[];
//   layout(location = 2) in vec3 v_normal[];  layout(location = 3) in vec2 v_uv[];
//
// The members of an array of structs become arrays, which follow one another in the locations that
// the whole had. Two stages that declare the same type therefore still agree.
//
// An output's initialiser becomes a store at the start of the entry point. Needs forward_handles(),
// no pointer to an input or an output in a call, and no specialised length in their types.
#pragma once

#include "base/diagnostics.h"
#include "ir/module.h"
#include "passes/legalize/refusal.h"

namespace gliss::passes {

// Whether the outermost array of an input or an output has an element for each vertex.
bool is_per_vertex(const ir::Module& module, ir::Value variable);

void split_varying_structs(ir::Module& module, const Refusal& refuse, Diagnostics& diagnostics);

}  // namespace gliss::passes
