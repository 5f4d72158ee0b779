// Where memory qualifiers can stand (GLSL 4.60 section 4.10).
#pragma once

#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"

namespace gliss::glsl {

// Those that a declaration of this type and storage can have. `type` is null for a whole block.
QualifierSet meaningful_memory_qualifiers(const Context& context, TypeId type, Storage storage);

// Reports any other.
bool check_memory_qualifiers(Context& context, const WrittenQualifiers& written, TypeId type,
                             Storage storage);

}  // namespace gliss::glsl
