// The stage's execution modes: those that layouts have declared, and those that follow by default.
#pragma once

#include <cstdint>

#include "glsl/check/context.h"
#include "glsl/check/interface/interface_state.h"

namespace gliss::glsl {

// Adds a mode that takes no operands, unless it is there.
void imply_mode(Context& context, spirv::ExecutionMode mode, ModeGroup group = ModeGroup::None);

bool has_mode(const Context& context, spirv::ExecutionMode mode);
const DeclaredMode* find_mode(const Context& context, ModeGroup group);

// Reserves the id of a specialisation constant. The names of one declaration, which have one
// `span`, may share it.
bool claim_constant_id(Context& context, uint32_t id, Span span);

// Reports the layouts that the stage lacks, adds the defaults, and fills in Shader::modes.
void finish_modes(Context& context, Span entry_point);

}  // namespace gliss::glsl
