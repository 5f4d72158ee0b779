// Questions about a shader's inputs, outputs and resources.
#pragma once

#include <optional>

#include "gliss/options.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

// Whether an input or output has an outer array with an element for each vertex or primitive
// (GLSL 4.60 sections 4.3.4 and 4.3.6, GL_EXT_mesh_shader, GL_EXT_fragment_shader_barycentric).
bool is_arrayed_io(Stage stage, const Qualifiers& qualifiers);

// What other files, other stages and the host know a global by: for a block, the block's name.
Name interface_name(const Shader& shader, VariableId variable);

// Absent for a global that is no descriptor.
std::optional<ResourceKind> resource_kind(const Shader& shader, VariableId id);

}  // namespace gliss::glsl
