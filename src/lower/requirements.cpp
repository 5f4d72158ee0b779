#include "lower/requirements.h"

#include "glsl/tree/memory_model.h"

namespace gliss::lower {
namespace {

using glsl::Ext;
using spirv::Capability;
using spirv::Extension;

struct Preference {
  Ext enabled;
  Capability capability;
  Extension extension;
};

// Where both of a pair are enabled, the writer takes the one that the grammar lists first.
constexpr Preference kPreferences[] = {
    {Ext::NV_ray_tracing, Capability::RayTracingNV, Extension::NV_ray_tracing},
    {Ext::EXT_ray_tracing, Capability::RayTracingKHR, Extension::KHR_ray_tracing},
    {Ext::EXT_ray_query, Capability::RayQueryKHR, Extension::KHR_ray_query},
    {Ext::EXT_cooperative_matrix_maintenance1, Capability::CooperativeMatrixConversionsEXT,
     Extension::EXT_cooperative_matrix_maintenance1},
    {Ext::EXT_mesh_shader, Capability::MeshShadingEXT, Extension::EXT_mesh_shader},
    {Ext::NV_mesh_shader, Capability::MeshShadingNV, Extension::NV_mesh_shader},
    {Ext::NV_compute_shader_derivatives, Capability::ComputeDerivativeGroupQuadsKHR,
     Extension::NV_compute_shader_derivatives},
    {Ext::KHR_compute_shader_derivatives, Capability::ComputeDerivativeGroupQuadsKHR,
     Extension::KHR_compute_shader_derivatives},
    {Ext::NV_fragment_shader_barycentric, Capability::FragmentBarycentricKHR,
     Extension::NV_fragment_shader_barycentric},
    {Ext::EXT_fragment_shader_barycentric, Capability::FragmentBarycentricKHR,
     Extension::KHR_fragment_shader_barycentric},
    {Ext::NV_shading_rate_image, Capability::FragmentDensityEXT, Extension::NV_shading_rate},
    {Ext::EXT_fragment_invocation_density, Capability::FragmentDensityEXT,
     Extension::EXT_fragment_invocation_density},
};

}  // namespace

void declare_requirements(Context& context) {
  ir::Module& module = context.module;
  for (const uint32_t capability : context.shader.spirv_capabilities) {
    module.declare(static_cast<Capability>(capability));
  }
  for (const Name extension : context.shader.spirv_extensions) {
    module.declared.add_extension(context.shader.names[extension]);
  }
  if (context.shader.language.pragmas().has(glsl::Pragma::UseVariablePointers)) {
    module.declare(Capability::VariablePointers);
  }
  // Other capabilities may imply this one, but SPIRV-Cross looks for it to tell KHR from NV.
  if (glsl::kRayStages.has(context.stage()) && context.is_enabled(Ext::EXT_ray_tracing) &&
      !context.is_enabled(Ext::NV_ray_tracing)) {
    module.declare(Capability::RayTracingKHR);
  }
  for (const Preference& row : kPreferences) {
    if (context.is_enabled(row.enabled)) {
      module.prefer(row.capability);
      module.prefer(row.extension);
    }
  }
}

bool has_types_for_storage_buffer_class(const glsl::Types& types) {
  for (const glsl::StructId id : types.struct_ids()) {
    if (types[types[id].qualifiers.layout].flags.has(glsl::LayoutFlag::BufferReference)) {
      return true;
    }
  }
  return glsl::has_cooperative_types(types);
}

}  // namespace gliss::lower
