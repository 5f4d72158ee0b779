#include "ir/requirements/needs.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>

#include "base/sort.h"
#include "ir/requirements/derive.h"

namespace gliss::ir {
namespace {

using spirv::Capability;
using spirv::Extension;

// Where several would do and none is in use, the first of these that is on offer is taken. Failing
// that, the first that the grammar lists.
constexpr Capability kFavouredCapabilities[] = {
    Capability::DrawParameters,
    Capability::ImageQuery,
    Capability::GroupNonUniform,
    Capability::GroupNonUniformBallot,
    Capability::SubgroupBallotKHR,
    Capability::FloatControls2,
    Capability::Geometry,
    Capability::RayQueryKHR,
    Capability::RayTracingKHR,
    Capability::MeshShadingEXT,
    Capability::LongVectorEXT,
    Capability::FragmentShaderPixelInterlockEXT,
    Capability::VariablePointersStorageBuffer,
    Capability::PhysicalStorageBufferAddresses,
    Capability::UntypedPointersKHR,
};

constexpr Extension kFavouredExtensions[] = {
    Extension::KHR_physical_storage_buffer,
    Extension::KHR_fragment_shader_barycentric,
    Extension::KHR_compute_shader_derivatives,
    Extension::KHR_ray_query,
    Extension::KHR_ray_tracing,
    Extension::EXT_mesh_shader,
    Extension::GOOGLE_hlsl_functionality1,
};

const spirv::Entry* entry_of(Capability capability) {
  return spirv::find_enumerant(spirv::OperandKind::Capability, static_cast<uint32_t>(capability));
}

template <typename List, typename T>
bool contains(const List& list, T item) {
  return std::find(std::begin(list), std::end(list), item) != std::end(list);
}

template <typename T>
T choose(std::span<const T> alternatives, const Requirements& preferred,
         std::span<const T> favoured) {
  for (const T alternative : alternatives) {
    if (preferred.has(alternative)) {
      return alternative;
    }
  }
  for (const T candidate : favoured) {
    if (contains(alternatives, candidate)) {
      return candidate;
    }
  }
  return alternatives.front();
}

void add_with_implied(SmallVector<Capability, 32>& set, Capability capability) {
  size_t next = set.size();
  if (!contains(set, capability)) {
    set.push_back(capability);
  }
  for (; next < set.size(); ++next) {
    const spirv::Entry* entry = entry_of(set[next]);
    for (const Capability implied :
         entry != nullptr ? entry->capabilities() : std::span<const Capability>()) {
      if (!contains(set, implied)) {
        set.push_back(implied);
      }
    }
  }
}

template <typename Choices, typename T>
void add_choice(Choices& choices, std::span<const T> alternatives) {
  if (std::none_of(choices.begin(), choices.end(),
                   [&](std::span<const T> known) { return known.data() == alternatives.data(); })) {
    choices.push_back(alternatives);
  }
}

}  // namespace

Needs::Needs(const Module& module) : module_(module) {
  result_.extensions = module.declared.extensions;
  if (module.has_closed_requirements) {
    for (const Requirements* list : {&module.declared, &module.preferred}) {
      for (const Capability capability : list->capabilities) {
        add_with_implied(allowed_, capability);
      }
    }
  }
  add(Capability::Shader);
  for (const Capability capability : module.declared.capabilities) {
    add(capability);
    result_.add(capability);
  }
}

bool Needs::is_allowed(Capability capability) const {
  return !module_.has_closed_requirements || contains(allowed_, capability);
}

bool Needs::has(Capability capability) const { return contains(enabled_, capability); }

void Needs::add(Capability capability) {
  if (capability == Capability::Matrix || result_.has(capability) || !is_allowed(capability)) {
    return;
  }
  result_.capabilities.push_back(capability);
  add_with_implied(enabled_, capability);
  // This one is in SPIR-V's core for kernels, but a shader has it only through the extension.
  if (capability == Capability::Groups) {
    add(Extension::AMD_shader_ballot);
  }
  if (const spirv::Entry* entry = entry_of(capability)) {
    add_extensions_of(*entry);
  }
}

void Needs::add(Extension extension) {
  if (!module_.has_closed_requirements || module_.preferred.has(extension)) {
    result_.add(extension);
  }
  require_version(spirv::least_version(extension));
}

// A module that was read is written again as it came.
void Needs::require_version(spirv::LeastVersion least) const {
  if (!least.is_met_by(module_.version) && !module_.has_closed_requirements) {
    throw VersionTooOld{least.feature, least.minor};
  }
}

void Needs::add(const spirv::Entry* entry) {
  if (entry != nullptr) {
    add_one_of(entry->capabilities());
    add_extensions_of(*entry);
  }
}

void Needs::add_one_of(std::span<const Capability> alternatives) {
  if (alternatives.size() == 1) {
    add(alternatives.front());
  } else if (!alternatives.empty()) {
    add_choice(capability_choices_, alternatives);
  }
}

void Needs::add_extensions_of(const spirv::Entry& entry) {
  if (entry.is_core_in(module_.version)) {
    return;
  }
  if (entry.extension_run.size != 0) {
    add_choice(extension_choices_, entry.extensions());
  } else {
    require_version(spirv::own_least_version(entry));
  }
}

void Needs::settle_capability(std::span<const Capability> alternatives) {
  if (std::none_of(alternatives.begin(), alternatives.end(),
                   [&](Capability capability) { return has(capability); })) {
    SmallVector<Capability> available;
    for (const Capability capability : alternatives) {
      const spirv::Entry& entry = *entry_of(capability);
      if (capability != Capability::Kernel &&
          (entry.is_core_in(module_.version) || !entry.extensions().empty())) {
        available.push_back(capability);
      }
    }
    add(choose<Capability>(available.empty() ? alternatives : available, module_.preferred,
                           kFavouredCapabilities));
  }
}

void Needs::settle_extension(std::span<const Extension> alternatives) {
  if (std::none_of(alternatives.begin(), alternatives.end(),
                   [&](Extension extension) { return result_.has(extension); })) {
    add(choose<Extension>(alternatives, module_.preferred, kFavouredExtensions));
  }
}

Requirements Needs::settle() && {
  // The narrowest choices go first, since they often satisfy the wider ones.
  const auto is_narrower = [](auto left, auto right) {
    return std::pair(left.size(), left.data()) < std::pair(right.size(), right.data());
  };
  sort_stably(capability_choices_, is_narrower);
  for (const std::span<const Capability> alternatives : capability_choices_) {
    settle_capability(alternatives);
  }
  sort_stably(extension_choices_, is_narrower);
  for (const std::span<const Extension> alternatives : extension_choices_) {
    settle_extension(alternatives);
  }
  return std::move(result_);
}

}  // namespace gliss::ir
