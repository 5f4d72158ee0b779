// Descriptor heaps (SPV_EXT_descriptor_heap).
//
// A heap is one untyped variable. Each GLSL declaration is a view of it, as a type whose offsets
// and strides are constants that the device works out from the sizes of its descriptors.
#pragma once

#include "lower/context.h"

namespace gliss::lower {

// A `descriptor_heap` array, or a `resourceheap` or `samplerheap` block.
bool views_heap(const Context& context, const glsl::Variable& variable);

// Reads any `heap_offset` anew.
LValue heap_lvalue(Context& context, const glsl::Variable& variable);

// What the type is within a heap, where a block stands for its descriptor.
Value heap_type(Context& context, TypeId type, const MemoryLayout& memory_layout);

Value untyped_pointer_type(Context& context, spirv::StorageClass storage);

// The buffer that the descriptor at this l-value describes.
LValue described_buffer(Context& context, const LValue& descriptor);

}  // namespace gliss::lower
