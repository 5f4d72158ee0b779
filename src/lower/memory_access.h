// What the qualifiers of an l-value mean for the instructions that read and write it.
#pragma once

#include <optional>

#include "base/small_vector.h"
#include "ir/instruction.h"
#include "lower/lvalue.h"

namespace gliss::lower {

enum class AccessKind : uint8_t { Read, Write };

// Outside the Vulkan memory model, decorations say most of this.
struct Coherence {
  // The scope to which writes are made available, and from which they are made visible.
  std::optional<spirv::Scope> scope;
  bool is_non_private = false;
  bool is_volatile = false;
  bool is_nontemporal = false;
};

// What GLSL means by coherent: Device, or under the Vulkan memory model QueueFamily.
spirv::Scope widest_scope(const Context& context);
// `scope`, or a wider one where the stage or the target lacks it.
spirv::Scope usable_memory_scope(const Context& context, spirv::Scope scope);

// For an image, that of its texels.
Coherence coherence_of(const Context& context, const LValue& lvalue);

// A MemoryAccess mask and its parameters, or nothing if the mask would be None.
SmallVector<ir::Operand, 3> memory_operands(Context& context, const LValue& lvalue,
                                            AccessKind access);

}  // namespace gliss::lower
