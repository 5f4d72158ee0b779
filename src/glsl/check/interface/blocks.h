// Interface blocks (GLSL 4.60 section 4.3.9) and buffer references.
#pragma once

#include "base/small_vector.h"
#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/declarations/structs.h"

namespace gliss::glsl {

struct WrittenBlock {
  Name name;
  Span span;
  WrittenMembers members;
  Name instance;
  Span instance_span;
  SmallVector<Extent, 4> lengths;
};

// `layout(buffer_reference) buffer Name;`, and the start of such a block, whose members may name
// it.
void announce_reference(Context& context, Name name, Span span);

// Null if it redeclares a built-in block.
StructId declare_block(Context& context, WrittenQualifiers& written, WrittenBlock& block);

// Enters a block's instance name, or else its members' names.
void declare_block_symbols(Context& context, VariableId variable);

}  // namespace gliss::glsl
