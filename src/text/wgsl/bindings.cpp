#include "text/wgsl/bindings.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <set>
#include <utility>

#include "base/sort.h"

namespace gliss::text::wgsl {
namespace {

// Every device takes bindings up to 999, which these leave room for with the 16 textures that a
// stage may have.
constexpr uint32_t kSamplerBindingOffset = 32;
constexpr uint32_t kElementBindingStride = 64;
constexpr BindingSlot kPushConstantSlot = {0, 999};
// The attributes take an i32 or a u32, and a number without a suffix is the former.
constexpr uint32_t kLargestSlotNumber = INT32_MAX;

BindingSlot default_slot(const ResourceOrigin& origin) {
  if (origin.part == ResourceOrigin::Part::PushConstants) {
    return kPushConstantSlot;
  }
  const uint32_t offset = origin.part == ResourceOrigin::Part::Sampler ? kSamplerBindingOffset : 0;
  return {origin.slot.set, origin.slot.binding + offset + origin.element * kElementBindingStride};
}

// Who keeps a place that several want: the host's choice, then the source's own number.
int claim_rank(const Translation& translation, const ResourceOrigin& origin) {
  if (translation.chosen_place(origin)) {
    return 0;
  }
  return origin.part == ResourceOrigin::Part::Descriptor && origin.element == 0 ? 1 : 2;
}

}  // namespace

std::vector<BindingSlot> place_resources(Context& context,
                                         std::span<const Resource* const> resources) {
  const Translation& translation = context.translation;
  std::vector<size_t> order(resources.size());
  std::iota(order.begin(), order.end(), 0);
  sort_stably(order, {}, [&](size_t index) {
    return std::pair(claim_rank(translation, resources[index]->origin), index);
  });
  std::vector<BindingSlot> slots(resources.size());
  std::set<std::pair<uint32_t, uint32_t>> taken;
  std::vector<size_t> displaced;
  for (const size_t index : order) {
    const Resource& resource = *resources[index];
    const std::optional<BindingSlot> chosen = translation.chosen_place(resource.origin);
    const BindingSlot slot = slots[index] = chosen.value_or(default_slot(resource.origin));
    if (std::max(slot.set, slot.binding) > kLargestSlotNumber) {
      context.refuse(resource.variable, "wgsl-limit"_diag, "WGSL has no group or binding above {}",
                     kLargestSlotNumber);
    }
    if (taken.emplace(slot.set, slot.binding).second) {
      continue;
    }
    if (chosen) {
      context.refuse(resource.variable, "wgsl-binding-chosen-twice"_diag,
                     "two resources are to go to binding {} of group {}", slot.binding, slot.set);
    }
    displaced.push_back(index);
  }
  for (const size_t index : displaced) {
    BindingSlot& slot = slots[index];
    const uint32_t wanted = slot.binding;
    for (slot.binding = 0; !taken.emplace(slot.set, slot.binding).second;) {
      ++slot.binding;
    }
    translation.diagnostics.warning(
        resources[index]->span, "wgsl-binding-taken"_diag,
        "binding {} of group {} is taken, so '{}' goes to binding {}; another stage may differ "
        "unless '--bind' chooses",
        wanted, slot.set, context.module.name(resources[index]->variable), slot.binding);
  }
  return slots;
}

}  // namespace gliss::text::wgsl
