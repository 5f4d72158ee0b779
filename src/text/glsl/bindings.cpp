// Chooses OpenGL's binding for each resource. OpenGL has no sets, numbers each kind of resource
// apart, and gives each element of an array a binding of its own. In order, a resource takes:
//
// 1. the binding that the host chose;
// 2. the one that it has in an earlier stage of the program;
// 3. its usual one, if that is free. It follows from the set and the binding alone, so stages that
//    are translated apart agree on it;
// 4. the lowest that is free.
#include <algorithm>
#include <array>
#include <bitset>
#include <optional>
#include <span>

#include "text/glsl/interface.h"

namespace gliss::text::gl {
namespace {

constexpr uint32_t kBindingsPerSet = 16;
constexpr uint32_t kPushConstantBinding = kBindingsPerSet - 1;
// A driver refuses a shader whose bindings are past its limit, and few limits are much higher.
constexpr uint32_t kBindingCount = 64;

class BindingAllocator {
 public:
  explicit BindingAllocator(Context& context) : context_(context) {
    for (const TextStage& stage : context.translation.earlier_stages) {
      for (const TextResource& resource : stage.mapping.resources) {
        take(resource);
      }
    }
  }

  // Each gives whether it has placed the resource.

  bool place_as_chosen(TextResource& resource) {
    const std::optional<uint32_t> chosen = chosen_binding(resource.origin);
    return chosen ? place(resource, *chosen) : place_with_twin(resource);
  }

  // What the host chose for a texture is for its first pair, unless the text has the texture alone.
  bool place_as_chosen_for_texture(TextResource& resource) {
    const std::optional<uint32_t> chosen =
        resource.origin.sampler ? chosen_binding({.slot = resource.origin.slot}) : std::nullopt;
    const auto has_it = [&](const TextResource* other) {
      return other->origin.slot == resource.origin.slot && other->kind == resource.kind &&
             other->target.binding == chosen;
    };
    return chosen && std::ranges::none_of(placed_, has_it) && place(resource, *chosen);
  }

  bool place_as_usual(TextResource& resource, Value variable) {
    if (place_with_twin(resource)) {
      return true;
    }
    const uint64_t usual = usual_binding(resource.origin, variable);
    return is_free(resource, usual) && place(resource, static_cast<uint32_t>(usual));
  }

  bool place_anywhere(TextResource& resource) {
    if (place_with_twin(resource)) {
      return true;
    }
    for (uint32_t binding = 0; binding < kBindingCount; ++binding) {
      if (is_free(resource, binding)) {
        return place(resource, binding);
      }
    }
    context_.refuse_size("bindings of one kind, unless the host chooses them", kBindingCount);
  }

 private:
  std::optional<uint32_t> chosen_binding(const ResourceOrigin& origin) const {
    const std::optional<BindingSlot> chosen = context_.translation.chosen_place(origin);
    if (chosen && chosen->set != 0) {
      context_.refuse(format("a binding in the set {}, since it has no sets", chosen->set));
    }
    return chosen ? std::optional(chosen->binding) : std::nullopt;
  }

  uint64_t usual_binding(const ResourceOrigin& origin, Value variable) const {
    if (origin.part == ResourceOrigin::Part::PushConstants) {
      return kPushConstantBinding;
    }
    const ir::InterfaceVariable* source = context_.module.interface.find(variable);
    if (source != nullptr && source->gl_binding) {
      return *source->gl_binding;
    }
    // A compute shader has no other stage to agree with, and may have only 8 images or buffers.
    if (context_.translation.stage == Stage::Compute && origin.slot.set != 0) {
      return kBindingCount;
    }
    return uint64_t{origin.slot.set} * kBindingsPerSet + origin.slot.binding;
  }

  // Several variables may stand for one descriptor.
  bool place_with_twin(TextResource& resource) {
    const auto twin = std::ranges::find_if(placed_, [&](const TextResource* other) {
      return other->origin == resource.origin && other->kind == resource.kind &&
             other->count >= resource.count;
    });
    if (twin != placed_.end()) {
      resource.target = (*twin)->target;
    }
    return twin != placed_.end();
  }

  bool is_free(const TextResource& resource, uint64_t first) const {
    const auto& taken = taken_[static_cast<size_t>(resource.kind)];
    for (uint64_t binding = first; binding < first + resource.count; ++binding) {
      if (binding >= kBindingCount || taken[binding]) {
        return false;
      }
    }
    return true;
  }

  bool place(TextResource& resource, uint32_t binding) {
    resource.target.binding = binding;
    take(resource);
    return true;
  }

  void take(const TextResource& resource) {
    const uint64_t end =
        std::min<uint64_t>(uint64_t{resource.target.binding} + resource.count, kBindingCount);
    for (uint32_t binding = resource.target.binding; binding < end; ++binding) {
      taken_[static_cast<size_t>(resource.kind)].set(binding);
    }
    placed_.push_back(&resource);
  }

  Context& context_;
  // By the kind.
  std::array<std::bitset<kBindingCount>, static_cast<size_t>(TextResourceKind::CombinedSampler) + 1>
      taken_;
  std::vector<const TextResource*> placed_;
};

// A separate sampler has no binding of its own, so choosing one could do nothing.
void refuse_placed_samplers(const Context& context, std::span<const TextResource> resources) {
  for (const TextResource& resource : resources) {
    const std::optional<BindingSlot> slot = resource.origin.sampler;
    const auto is_there = [&](const TextResource& other) { return other.origin.slot == slot; };
    if (slot && context.translation.chosen_place({.slot = *slot}) &&
        std::ranges::none_of(resources, is_there)) {
      context.translation.diagnostics.fatal(
          {}, "binding-has-no-effect"_diag,
          "in OpenGL the sampler {0}.{1} is bound with its texture: choose for '{2}.{3}+{0}.{1}'",
          slot->set, slot->binding, resource.origin.slot.set, resource.origin.slot.binding);
    }
  }
}

}  // namespace

void assign_bindings(Context& context, const std::vector<Value>& variables) {
  std::vector<TextResource>& resources = context.translation.mapping.resources;
  refuse_placed_samplers(context, resources);
  BindingAllocator allocator(context);
  std::vector<bool> is_placed(resources.size());
  const auto round = [&](const auto& place) {
    for (size_t index = 0; index < resources.size(); ++index) {
      context.look_at(variables[index]);
      is_placed[index] = is_placed[index] || place(resources[index], variables[index]);
    }
  };
  round([&](TextResource& each, Value) { return allocator.place_as_chosen(each); });
  round([&](TextResource& each, Value) { return allocator.place_as_chosen_for_texture(each); });
  round(
      [&](TextResource& each, Value variable) { return allocator.place_as_usual(each, variable); });
  round([&](TextResource& each, Value) { return allocator.place_anywhere(each); });
}

}  // namespace gliss::text::gl
