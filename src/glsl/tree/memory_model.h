// What a shader's scopes and semantics (GL_KHR_memory_scope_semantics) ask of SPIR-V.
#pragma once

#include <optional>

#include "base/small_vector.h"
#include "glsl/tree/shader.h"
#include "glsl/tree/usage.h"

namespace gliss::glsl {

// Whether the stage has the scope. Only Vulkan sets bounds (VUID-StandaloneSpirv-None-04637, 04640
// and 07321).
bool has_scope(const Language& language, spirv::Scope scope);

// The arguments of an atomic function or a barrier that say how it synchronises.
struct Synchronization {
  // The last is that of memory, and any before it that of execution.
  SmallVector<spirv::Scope, 2> scopes;
  // Each joins a storage argument and the semantics argument after it.
  SmallVector<spirv::MemorySemantics, 2> semantics;
};

// Empty for a call that has no such arguments. `call` must be a BuiltinCall.
Synchronization written_synchronization(const Shader& shader, ExprId call);

// Whether any declaration or expression has a cooperative matrix or vector.
bool has_cooperative_types(const Types& types);

// Absent if the module can do without the Vulkan memory model. Otherwise the call that needs it, or
// the null id if a pragma or a type does.
std::optional<ExprId> reason_for_vulkan_memory_model(const Shader& shader, Kept kept);

}  // namespace gliss::glsl
