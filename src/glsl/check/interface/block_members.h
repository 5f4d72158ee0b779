// The members of an interface block, and what they inherit from it.
#pragma once

#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/declarations/structs.h"

namespace gliss::glsl {

// The rules that a block and its members share.
bool check_block_qualifiers(Context& context, const WrittenQualifiers& written, Storage storage,
                            TypeId type);

// Whether a block with these qualifiers has offsets and strides.
bool lies_in_memory(const Qualifiers& qualifiers);

// `structure` must already have the block's qualifiers.
void add_block_members(Context& context, StructId structure, WrittenMembers& members);

}  // namespace gliss::glsl
