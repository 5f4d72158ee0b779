// Inputs and outputs that have an element for each vertex or primitive, and are sized by a layout.
#pragma once

#include "glsl/check/context.h"
#include "glsl/tree/interface.h"

namespace gliss::glsl {

bool is_arrayed_io(const Context& context, const Qualifiers& qualifiers);

// Reports unless the variable is an array of a length that the layouts allow, and sizes it if they
// already give one.
void declare_arrayed_variable(Context& context, VariableId variable);

// Call when a layout, at `span`, may have given a length.
void size_arrayed_variables(Context& context, Span span);

// Takes an Index on the way to a write. A control shader may write only its own vertex.
bool check_vertex_written(Context& context, ExprId element);

// The type of one vertex's or primitive's worth, and for `perviewNV` one view's.
TypeId per_vertex_type(const Context& context, TypeId type, const Qualifiers& qualifiers);

// Sizes the dimension that `perviewNV` adds, which lies under `outer_dimensions` others.
TypeId size_view_dimension(Context& context, TypeId type, uint32_t outer_dimensions, Span span);

}  // namespace gliss::glsl
