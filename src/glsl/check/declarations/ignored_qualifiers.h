// Qualifiers that GLSL forbids on a declaration and that glslc passes over. They mean nothing
// there, so they are taken out before any other rule sees them. A driver's rule book keeps them in,
// and the ordinary rules then refuse them.
#pragma once

#include <cstdint>

#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"

namespace gliss::glsl {

enum class Qualified : uint8_t {
  Variable,
  Function,
  Block,
  BlockMember,
  BuiltinVariable,
  BuiltinBlock,
  BuiltinMember,
  // `layout(...) uniform;`, `layout(...) in;` and so on.
  Default,
  // `invariant name;` and `precise name;`.
  ExistingVariable,
};

// Removes each such qualifier from `written`, with a pedantic warning. `type` is null for a block.
void drop_ignored_qualifiers(Context& context, WrittenQualifiers& written, Qualified subject,
                             Storage storage, TypeId type = {});

}  // namespace gliss::glsl
