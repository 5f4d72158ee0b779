// What the qualifiers of a place mean for the instructions that read and write it.
#pragma once

#include <optional>

#include "base/small_vector.h"
#include "ir/instruction.h"
#include "lower/place.h"

namespace gliss::lower {

enum class Access : uint8_t { Read, Write };

// Only `is_nontemporal` is ever set outside the Vulkan memory model, where decorations say the
// rest.
struct Coherence {
  // The scope to which writes are made available, and from which they are made visible.
  std::optional<spirv::Scope> scope;
  bool is_non_private = false;
  bool is_volatile = false;
  bool is_nontemporal = false;
};

// Whether Vulkan has the scope in this stage (VUID-StandaloneSpirv-None-04637, 04640, 07321 and
// 07951).
bool has_scope(const Context& context, spirv::Scope scope);

// For an image, that of its texels.
Coherence coherence_of(const Context& context, const Place& place);

// A MemoryAccess mask and its parameters, or nothing if the mask would be None.
SmallVector<ir::Operand, 3> memory_operands(Context& context, const Place& place, Access access);

}  // namespace gliss::lower
