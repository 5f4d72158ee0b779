// GLSL's types as SPIR-V's. One GLSL struct or array is a SPIR-V type for each MemoryLayout.
#pragma once

#include <cstdint>
#include <span>

#include "lower/context.h"

namespace gliss::lower {

// A samplerBuffer is an image, not a sampled image, from SPIR-V 1.6.
Value lower_type(Context& context, TypeId type, const MemoryLayout& memory_layout = {});

inline Value type_of(Context& context, ExprId expr) {
  return lower_type(context, context.shader[expr].type);
}

// A constant, or a specialisation constant, of an integer type.
Value lower_extent(Context& context, glsl::Extent extent);

// The layout of a block's members, from the block's own qualifiers.
MemoryLayout memory_layout_of_block(const Context& context, glsl::StructId block);
MemoryLayout memory_layout_of_member(const Context& context, const glsl::Member& member,
                                     const MemoryLayout& outer);

// The layout must have rules.
std::span<const uint64_t> member_offsets(Context& context, glsl::StructId structure,
                                         const MemoryLayout& memory_layout);

// A pointer to a copy of a reference's block, in which every member is coherent.
Value coherent_reference_type(Context& context, glsl::StructId block);

// Makes the block of each reference type that has been lowered. References may form cycles and long
// chains, so lower_type() leaves that for later; ask for this before looking through a pointer.
void complete_reference_types(Context& context);

}  // namespace gliss::lower
