// GL_EXT_descriptor_heap and GL_EXT_structured_descriptor_heap: what may lie in a heap, and where.
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// For a uniform or buffer variable, with or without `descriptor_heap`. Returns whether it is sound.
bool check_heap_array(Context& context, const Variable& variable);

// For a member of a `resourceheap` or `samplerheap` block.
bool check_heap_member(Context& context, const Member& member);

// The value of `heap_offset` if it can be one, and otherwise null.
ExprId check_heap_offset(Context& context, ExprId offset);

}  // namespace gliss::glsl
