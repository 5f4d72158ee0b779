// The decorations that qualifiers become, on variables and on the members of structs.
#pragma once

#include "base/small_vector.h"
#include "lower/context.h"

namespace gliss::lower {

// Names the struct and its members, and gives them their layout and qualifiers.
void decorate_struct(Context& context, Value type, glsl::StructId structure,
                     const MemoryLayout& memory_layout);

// Everything but the name, for a variable that is part of the shader's interface.
void decorate_interface_variable(Context& context, Value variable,
                                 const glsl::Variable& declaration, spirv::StorageClass storage);

// SPV_KHR_physical_storage_buffer wants to know whether the references that a variable or parameter
// holds may alias. Does nothing for other types.
void decorate_aliasing(Context& context, Value value, TypeId type,
                       const glsl::Qualifiers& qualifiers);

// Everything but the name, for a Function or Private variable or a parameter.
void decorate_private(Context& context, Value value, TypeId type,
                      const glsl::Qualifiers& qualifiers);

// Those from spirv_decorate() and from layout qualifiers that are nothing but a decoration.
void add_spelled_decorations(Context& context, ir::Subject subject, const glsl::Layout& layout);

// Of a decoration or an execution mode.
SmallVector<ir::Operand> annotation_operands(Context& context,
                                             const glsl::DecorationOrMode& annotation);

// Whether a `buffer` block is a Block in StorageBuffer, as against a BufferBlock in Uniform.
bool uses_storage_buffer_class(const Context& context, const glsl::Layout& block_layout);

// The order and stride of a member that is a matrix or an array of them. The layout must have
// rules.
void decorate_matrix_member(Context& context, ir::Subject subject, const glsl::Member& member,
                            const MemoryLayout& memory_layout);

// `coherent`, `readonly` and the other memory qualifiers, on a variable, parameter or member.
void add_memory_qualifiers(Context& context, ir::Subject subject, glsl::QualifierSet qualifiers);

// What `readonly` and `writeonly` say of a buffer that has no variable.
void decorate_access(Context& context, Value memory, glsl::QualifierSet qualifiers);

}  // namespace gliss::lower
