// The types and instructions that GL_EXT_spirv_intrinsics spells out.
#pragma once

#include "base/small_vector.h"
#include "lower/context.h"

namespace gliss::lower {

Value lower_spirv_type(Context& context, const glsl::SpirvType& type);

// A call of a function that was declared with spirv_instruction().
Value lower_spirv_instruction(Context& context, ExprId call);

// A scalar constant or a string, as the words of a literal operand.
SmallVector<ir::Operand> literal_words(const Context& context, ExprId constant);

}  // namespace gliss::lower
