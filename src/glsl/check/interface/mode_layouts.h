// Layouts that are about the whole stage, such as `triangles` and `local_size_x`, as each is read.
#pragma once

#include <cstdint>

#include "glsl/check/context.h"
#include "glsl/check/interface/layout_table.h"

namespace gliss::glsl {

// Reports a value that is out of range, or a conflict with an earlier declaration.
bool declare_mode(Context& context, const LayoutRow& row, uint32_t value, Span span);

}  // namespace gliss::glsl
