// Layouts that are about the whole shader, and the execution modes that they become.
#pragma once

#include <cstdint>

#include "glsl/check/context.h"
#include "glsl/check/interface/layout_table.h"

namespace gliss::glsl {

// Takes a row whose action is Mode or an axis. Reports a conflict with an earlier declaration.
bool declare_mode(Context& context, const LayoutRow& row, uint32_t value, Span span);

// Adds a mode that takes no operands, unless it is there.
void imply_mode(Context& context, spirv::ExecutionMode mode, ModeGroup group = ModeGroup::None);

const DeclaredMode* find_mode(const Context& context, ModeGroup group);

// Reserves the id of a specialisation constant. The names of one declaration, which have one
// `span`, may share it.
bool claim_constant_id(Context& context, uint32_t id, Span span);

// Reports the layouts that the stage lacks, adds the defaults, and fills in Shader::modes.
void finish_modes(Context& context, Span entry_point);

}  // namespace gliss::glsl
