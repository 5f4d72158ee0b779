#include "glsl/tree/memory_model.h"

#include <algorithm>

#include "glsl/builtins/functions.h"
#include "spirv/grammar.h"

namespace gliss::glsl {
namespace {

using spirv::Scope;

bool needs_vulkan_memory_model(const Language& language, const Synchronization& written) {
  using enum spirv::MemorySemantics;
  if (written.scopes.empty()) {
    return false;
  }
  // VUID-StandaloneSpirv-ExecutionModel-07320
  const bool orders_patch = language.stage() == Stage::TessControl &&
                            language.target().is_vulkan() &&
                            written.scopes.back() == Scope::Workgroup;
  // SPV_KHR_vulkan_memory_model brings this scope and these bits.
  return orders_patch || std::ranges::count(written.scopes, Scope::QueueFamily) != 0 ||
         std::ranges::any_of(written.semantics, [](spirv::MemorySemantics semantics) {
           return spirv::has_any(static_cast<uint32_t>(semantics),
                                 OutputMemory | MakeAvailable | MakeVisible | Volatile);
         });
}

}  // namespace

bool has_scope(const Language& language, Scope scope) {
  if (!language.target().is_vulkan()) {
    return true;
  }
  switch (scope) {
    case Scope::Workgroup:
      return kWorkgroupStages.has(language.stage()) || language.stage() == Stage::TessControl;
    case Scope::ShaderCallKHR:
      return kRayStages.has(language.stage());
    default:
      return true;
  }
}

Synchronization written_synchronization(const Shader& shader, ExprId call) {
  const BuiltinFunction& function = builtin_function(shader[call].payload);
  Synchronization written;
  if (function.action.kind != ActionKind::Atomic && function.action.kind != ActionKind::Barrier) {
    return written;
  }
  const std::span<const ExprId> arguments = shader.operands(call);
  const auto number = [&](size_t index) { return shader.lanes(arguments[index])[0]; };
  for (size_t index = 0; index < arguments.size(); ++index) {
    const Role role = argument_role(function.signature, index, shader.type_of(arguments[0]));
    if (role == Role::Scope) {
      written.scopes.push_back(static_cast<Scope>(number(index)));
    } else if (role == Role::Semantics) {
      written.semantics.push_back(
          static_cast<spirv::MemorySemantics>(number(index - 1) | number(index)));
    }
  }
  return written;
}

bool has_cooperative_types(const Types& types) {
  for (const TypeId id : types.ids()) {
    // Those without an element only stand in the signatures of built-in functions.
    if (types[id].is_cooperative() && types[id].element) {
      return true;
    }
  }
  return false;
}

std::optional<ExprId> reason_for_vulkan_memory_model(const Shader& shader, Kept kept) {
  if (shader.language.pragmas().has(Pragma::UseVulkanMemoryModel) ||
      has_cooperative_types(shader.types)) {
    return ExprId{};
  }
  std::optional<ExprId> reason;
  if (!shader.has_written_scopes) {
    return reason;
  }
  for_each_expression(kept_expressions(shader, kept), [&](ExprId id) {
    if (!reason && shader[id].kind == ExprKind::BuiltinCall &&
        needs_vulkan_memory_model(shader.language, written_synchronization(shader, id))) {
      reason = id;
    }
  });
  return reason;
}

}  // namespace gliss::glsl
