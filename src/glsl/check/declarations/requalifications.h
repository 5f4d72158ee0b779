// Declarations that add a qualifier to a variable that exists: `invariant name;`, `precise name;`
// and `layout(constant_id = N) name;` (GLSL 4.60 sections 4.8.1, 4.9 and 4.11).
#pragma once

#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"

namespace gliss::glsl {

void requalify(Context& context, WrittenQualifiers& written, Name name, Span span);

}  // namespace gliss::glsl
