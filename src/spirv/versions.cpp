#include "spirv/versions.h"

#include <algorithm>
#include <optional>

namespace gliss::spirv {
namespace {

struct ExtensionVersion {
  Extension extension;
  uint32_t minor;
};

// The grammar does not say which extensions depend on a version.
constexpr ExtensionVersion kExtensionVersions[] = {
    {Extension::KHR_vulkan_memory_model, 3},
    {Extension::QCOM_cooperative_matrix_conversion, 3},
    {Extension::EXT_mesh_shader, 4},
    {Extension::EXT_shader_invocation_reorder, 4},
    {Extension::KHR_opacity_micromap, 4},
    {Extension::KHR_workgroup_memory_explicit_layout, 4},
    {Extension::NV_cluster_acceleration_structure, 4},
    {Extension::NV_linear_swept_spheres, 4},
    {Extension::NV_shader_invocation_reorder, 4},
    {Extension::QCOM_image_processing, 4},
    {Extension::QCOM_image_processing2, 4},
};

const Entry& capability_entry(Capability capability) {
  return *find_enumerant(OperandKind::Capability, static_cast<uint32_t>(capability));
}

void keep_older(std::optional<LeastVersion>& oldest, LeastVersion candidate) {
  if (!oldest || candidate.minor < oldest->minor) {
    oldest = candidate;
  }
}

}  // namespace

LeastVersion least_version(Extension extension) {
  const auto* row = std::ranges::find(kExtensionVersions, extension, &ExtensionVersion::extension);
  return {row != std::end(kExtensionVersions) ? row->minor : 0, name(extension)};
}

LeastVersion own_least_version(const Entry& entry) {
  std::optional<LeastVersion> oldest;
  for (const Extension extension : entry.extensions()) {
    keep_older(oldest, least_version(extension));
  }
  // The grammar often lists an extension only with the capability that it brings.
  const bool is_supplied =
      !oldest && std::ranges::any_of(entry.capabilities(), [](Capability capability) {
        return !capability_entry(capability).extensions().empty();
      });
  if (entry.core_since_minor != Entry::kNeverCore && !is_supplied) {
    keep_older(oldest, {entry.core_since_minor, entry.name()});
  }
  return oldest.value_or(LeastVersion{});
}

LeastVersion least_version(const Entry* entry) {
  if (entry == nullptr) {
    return {};
  }
  std::optional<LeastVersion> enabler;
  for (const Capability capability : entry->capabilities()) {
    if (capability != Capability::Kernel) {
      keep_older(enabler, own_least_version(capability_entry(capability)));
    }
  }
  const LeastVersion own = own_least_version(*entry);
  return enabler && enabler->minor > own.minor ? *enabler : own;
}

}  // namespace gliss::spirv
