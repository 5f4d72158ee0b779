// Resources that a host cannot bind as they are declared, or not on every device.

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "glsl/lint/checks.h"
#include "glsl/tree/interface.h"
#include "glsl/types/footprints.h"

namespace gliss::glsl {
namespace {

bool is_texture_or_sampler(ResourceKind kind) {
  return kind == ResourceKind::Texture || kind == ResourceKind::Sampler ||
         kind == ResourceKind::CombinedSampler;
}

bool have_same_members(const Types& types, TypeId first, TypeId second) {
  return std::ranges::equal(types.members(first), types.members(second), {}, &Member::type,
                            &Member::type);
}

// Vulkan lets several variables stand for one descriptor ("DescriptorSet and Binding Assignment").
// That is of use only where each shows it in another way. Two alike are a line that was copied.
bool are_views_of_one_descriptor(const Shader& shader, VariableId first, VariableId second) {
  const Types& types = shader.types;
  const ResourceKind kind = *resource_kind(shader, first);
  const ResourceKind other_kind = *resource_kind(shader, second);
  if (kind != other_kind) {
    // A combined image sampler also serves as its two halves.
    return is_texture_or_sampler(kind) && is_texture_or_sampler(other_kind);
  }
  const TypeId one = shader[first].type;
  const TypeId other = shader[second].type;
  // The elements of an array of descriptors can differ, as in a bindless table.
  if (types[one].is(TypeKind::Array) && types[other].is(TypeKind::Array)) {
    return true;
  }
  if (kind == ResourceKind::StorageBuffer) {
    return !have_same_members(types, types.without_arrays(one), types.without_arrays(other));
  }
  return kind == ResourceKind::Image &&
         (one != other || shader.layout_of(first).format != shader.layout_of(second).format);
}

// Where a resource is bound. OpenGL numbers each kind apart, and has no sets.
struct BindingPoint {
  std::optional<ResourceKind> kind;
  uint32_t set = 0;
  uint32_t binding = 0;

  friend bool operator<(const BindingPoint& left, const BindingPoint& right) {
    return std::tie(left.kind, left.set, left.binding) <
           std::tie(right.kind, right.set, right.binding);
  }
};

std::optional<BindingPoint> written_binding_point(const Lint& lint, VariableId id) {
  const Shader& shader = lint.shader;
  const Language& language = shader.language;
  const Layout& layout = shader.layout_of(id);
  const std::optional<ResourceKind> kind = resource_kind(shader, id);
  if (!kind || !layout.binding) {
    return std::nullopt;
  }
  // The checker gives these binding 0 where the source has none, and their hosts do not use it.
  const bool may_be_default =
      language.is_enabled(Ext::EXT_descriptor_heap) ||
      (language.follows(Rules::OpenGLSpirv) &&
       shader.types[shader.types.without_arrays(shader[id].type)].is_image_like());
  if (layout.binding == 0U && may_be_default) {
    return std::nullopt;
  }
  const BindingOptions& options = lint.options.bindings;
  const uint32_t set = layout.set.value_or(options.default_set);
  return BindingPoint{language.follows(kOpenGLRules) ? kind : std::nullopt, set,
                      *layout.binding + options.base(*kind, language.stage(), set)};
}

struct SharedBinding {
  BindingPoint point;
  VariableId first;
  VariableId later;
};

// Only resources that the shader uses count. A header may declare alternatives for one binding.
std::vector<SharedBinding> find_shared_bindings(const Lint& lint) {
  std::vector<SharedBinding> shared;
  std::map<BindingPoint, VariableId> first_at;
  for (const VariableId id : lint.shader.globals) {
    const std::optional<BindingPoint> point = written_binding_point(lint, id);
    if (!point || !lint.outline.is_used(id)) {
      continue;
    }
    if (const auto [first, is_new] = first_at.emplace(*point, id); !is_new) {
      shared.push_back({*point, first->second, id});
    }
  }
  return shared;
}

// Without the padding at its end.
uint64_t block_size(const Lint& lint, VariableId block) {
  const Shader& shader = lint.shader;
  const Layout& layout = shader.layout_of(block);
  const TypeId type = shader.types.without_arrays(shader[block].type);
  const MemoryRules rules = {layout.packing.value_or(layout::Packing::Std430),
                             layout.order == MatrixOrder::RowMajor};
  Footprints footprints(shader.types, lint.options.hlsl_offsets);
  const std::vector<uint64_t> offsets =
      footprints.member_offsets(shader.types[type].structure, rules);
  uint64_t end = 0;
  for (size_t index = 0; index < offsets.size(); ++index) {
    const Member& member = shader.types.members(type)[index];
    end = std::max(
        end, offsets[index] + footprints.of(member.type, footprints.rules_of(member, rules)).size);
  }
  return end;
}

// The least that Vulkan's table of required limits lets a device have.
struct Guarantee {
  std::string_view limit;
  uint64_t bytes = 0;
};

Guarantee guaranteed_push_constants(TargetEnv env) {
  return {"maxPushConstantsSize", env == TargetEnv::Vulkan1_4 ? 256U : 128U};
}

Guarantee guaranteed_shared_memory(Stage stage) {
  switch (stage) {
    case Stage::Task:
      return {"maxTaskSharedMemorySize", 32768};
    case Stage::Mesh:
      return {"maxMeshSharedMemorySize", 28672};
    default:
      return {"maxComputeSharedMemorySize", 16384};
  }
}

}  // namespace

void warn_of_duplicate_bindings(const Lint& lint) {
  const Shader& shader = lint.shader;
  const std::vector<SharedBinding> shared = find_shared_bindings(lint);
  const auto is_of_buffers = [&](const SharedBinding& each) {
    return resource_kind(shader, each.first) == ResourceKind::StorageBuffer &&
           resource_kind(shader, each.later) == ResourceKind::StorageBuffer;
  };
  // A slip happens once. A shader that gives its buffers second names throughout means to.
  const bool aliases_buffers = std::ranges::count_if(shared, is_of_buffers) > 1;
  for (const SharedBinding& each : shared) {
    const auto& [point, first, id] = each;
    if ((aliases_buffers && is_of_buffers(each)) ||
        are_views_of_one_descriptor(shader, first, id)) {
      continue;
    }
    const std::string_view earlier = shader.names[interface_name(shader, first)];
    lint.warn(shader[id].span, "duplicate-binding"_diag, "'{}' and '{}' both have binding {}{}",
              earlier, shader.names[interface_name(shader, id)], point.binding,
              point.kind ? "" : format(" of set {}", point.set))
        .note(shader[first].span, "'{}' is declared here", earlier);
  }
}

void warn_of_push_constant_size(const Lint& lint) {
  const Shader& shader = lint.shader;
  const Guarantee guarantee = guaranteed_push_constants(lint.options.target.env);
  for (const VariableId id : shader.globals) {
    if (!shader.layout_of(id).flags.has(LayoutFlag::PushConstant) || !lint.outline.is_used(id)) {
      continue;
    }
    if (const uint64_t size = block_size(lint, id); size > guarantee.bytes) {
      lint.warn(shader[id].span, "push-constant-size"_diag,
                "the push constants take {} bytes, but Vulkan guarantees only {}", size,
                guarantee.bytes)
          .note({}, "a device must have a larger '{}' to run this shader", guarantee.limit);
    }
  }
}

// Vulkan's "Workgroup" scope: variables take no more than std430 gives them, and blocks overlap.
void warn_of_shared_memory_size(const Lint& lint) {
  const Shader& shader = lint.shader;
  if (!lint.options.target.is_vulkan()) {
    return;
  }
  Footprints footprints(shader.types, false);
  uint64_t total = 0;
  uint64_t largest_size = 0;
  VariableId largest;
  bool is_specialized = false;
  for (const VariableId id : shader.globals) {
    if (shader[id].qualifiers.storage != Storage::Shared || !lint.outline.is_used(id)) {
      continue;
    }
    const bool is_block = shader.types.is_block(shader[id].type);
    const uint64_t size = is_block ? block_size(lint, id)
                                   : footprints.of(shader[id].type, {layout::Packing::Std430}).size;
    total = is_block ? std::max(total, size) : total + size;
    is_specialized = is_specialized || shader.types[shader[id].type].has(Trait::SpecializedLength);
    if (size > largest_size) {
      largest_size = size;
      largest = id;
    }
  }
  const Guarantee guarantee = guaranteed_shared_memory(shader.language.stage());
  if (total > guarantee.bytes) {
    lint.warn(shader[largest].span, "shared-memory-size"_diag,
              "the shared variables take {} bytes{}, but Vulkan guarantees only {}", total,
              is_specialized ? " by default" : "", guarantee.bytes)
        .note({}, "a device must have a larger '{}' to run this shader", guarantee.limit);
  }
}

}  // namespace gliss::glsl
