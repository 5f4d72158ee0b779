// Constants and specialisation constants.
#pragma once

#include <span>

#include "eval/lane.h"
#include "lower/context.h"

namespace gliss::lower {

// A constant instruction, for an expression that is Folded or Specialized.
Value lower_constant(Context& context, ExprId expr);

// `lanes` are in the order of Shader::lanes().
Value constant_from_lanes(Context& context, TypeId type, std::span<const eval::Lane> lanes);

// The constant of a scalar, vector or cooperative SPIR-V type whose every component is `lane`.
Value uniform_constant(Context& context, Value type, eval::Lane lane);

// What a variable whose constness is Specialized stands for.
Value specialized_variable(Context& context, glsl::VariableId variable);

// The uvec3 that gl_WorkGroupSize is.
Value workgroup_size_constant(Context& context);

}  // namespace gliss::lower
