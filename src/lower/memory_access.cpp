#include "lower/memory_access.h"

#include <algorithm>

#include "glsl/tree/memory_model.h"
#include "lower/context.h"

namespace gliss::lower {
namespace {

using glsl::Qualifier;
using spirv::MemoryAccess;
using spirv::Scope;
using spirv::StorageClass;

struct ScopeRow {
  glsl::QualifierSet qualifiers;
  Scope scope;
};

// GL_KHR_memory_scope_semantics; the widest scope comes first.
constexpr ScopeRow kScopes[] = {
    {Qualifier::DeviceCoherent, Scope::Device},
    {{Qualifier::Coherent, Qualifier::QueueFamilyCoherent, Qualifier::Volatile},
     Scope::QueueFamily},
    {Qualifier::WorkgroupCoherent, Scope::Workgroup},
    {Qualifier::SubgroupCoherent, Scope::Subgroup},
    {Qualifier::ShaderCallCoherent, Scope::ShaderCallKHR},
};

// The storage classes that NonPrivatePointer allows.
bool is_shared_between_invocations(StorageClass storage) {
  return storage == StorageClass::Uniform || storage == StorageClass::StorageBuffer ||
         storage == StorageClass::PhysicalStorageBuffer || storage == StorageClass::Workgroup;
}

}  // namespace

Scope widest_scope(const Context& context) {
  return context.uses_vulkan_memory_model() ? Scope::QueueFamily : Scope::Device;
}

Scope usable_memory_scope(const Context& context, Scope scope) {
  // VUID-StandaloneSpirv-SubgroupVoteKHR-07951
  const bool is_too_new =
      scope == Scope::Subgroup && context.shader.language.target().env == TargetEnv::Vulkan1_0;
  return glsl::has_scope(context.shader.language, scope) && !is_too_new ? scope
                                                                        : widest_scope(context);
}

Coherence coherence_of(const Context& context, const LValue& lvalue) {
  Coherence coherence;
  coherence.is_nontemporal = lvalue.qualifiers.has(Qualifier::Nontemporal);
  if (!context.uses_vulkan_memory_model()) {
    coherence.is_volatile = lvalue.is_volatile_per_access;
    return coherence;
  }
  for (const ScopeRow& row : kScopes) {
    if (!coherence.scope && lvalue.qualifiers.has_any(row.qualifiers)) {
      coherence.scope = usable_memory_scope(context, row.scope);
    }
  }
  coherence.is_non_private = coherence.scope || lvalue.qualifiers.has(Qualifier::NonPrivate);
  coherence.is_volatile = lvalue.qualifiers.has(Qualifier::Volatile);
  return coherence;
}

SmallVector<ir::Operand, 3> memory_operands(Context& context, const LValue& lvalue,
                                            AccessKind access) {
  if (!lvalue.storage ||
      (lvalue.alignment == 0 && !lvalue.qualifiers.has_any(glsl::kMemoryQualifiers))) {
    return {};
  }
  const bool is_shared = is_shared_between_invocations(*lvalue.storage);
  if (!is_shared && lvalue.storage != StorageClass::Input) {
    return {};
  }
  const Coherence coherence = coherence_of(context, lvalue);
  MemoryAccess mask = MemoryAccess::None;
  SmallVector<ir::Operand, 3> operands = {ir::Operand{}};
  if (coherence.is_volatile) {
    mask |= MemoryAccess::Volatile;
  }
  if (lvalue.alignment != 0) {
    // Vulkan wants at least the size of the largest scalar
    // (VUID-StandaloneSpirv-PhysicalStorageBuffer64-06314).
    const uint32_t least = context.footprints.of(lvalue.type, {layout::Packing::Scalar}).alignment;
    mask |= MemoryAccess::Aligned;
    // As glslc, the read or write of a reference claims no more than its own 8 bytes.
    const bool is_reference = context.types[lvalue.type].is(glsl::TypeKind::Reference);
    operands.push_back(ir::literal(is_reference ? least : std::max(lvalue.alignment, least)));
  }
  if (coherence.is_nontemporal) {
    mask |= MemoryAccess::Nontemporal;
  }
  if (is_shared && coherence.scope) {
    mask |= access == AccessKind::Read ? MemoryAccess::MakePointerVisible
                                       : MemoryAccess::MakePointerAvailable;
    operands.push_back(context.builder.uint_constant(static_cast<uint32_t>(*coherence.scope)));
  }
  if (is_shared && coherence.is_non_private) {
    mask |= MemoryAccess::NonPrivatePointer;
  }
  if (mask == MemoryAccess::None) {
    return {};
  }
  operands[0] = ir::literal(mask);
  return operands;
}

}  // namespace gliss::lower
