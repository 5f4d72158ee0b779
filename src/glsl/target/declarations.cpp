// The variables and types that GLSL allows, Vulkan has no place for, and no pass can rewrite.
#include <algorithm>

#include "glsl/target/rules.h"
#include "glsl/tree/memory_model.h"

namespace gliss::glsl {
namespace {

constexpr Flags<Storage> kPayloads = {
    Storage::TaskPayload,          Storage::RayPayload,           Storage::RayPayloadIn,
    Storage::HitAttribute,         Storage::CallableData,         Storage::CallableDataIn,
    Storage::HitObjectAttributeNV, Storage::HitObjectAttributeEXT};

// Whether `test` holds for the type, or for an element or member at any depth. Looks only into
// types that have the trait.
template <typename Test>
bool holds(const Types& types, TypeId type, Trait trait, const Test& test) {
  if (!types[type].has(trait)) {
    return false;
  }
  const TypeId element = types.without_arrays(type);
  if (!types[element].is(TypeKind::Struct)) {
    return test(types[element]);
  }
  return std::ranges::any_of(types.members(element), [&](const Member& member) {
    return holds(types, member.type, trait, test);
  });
}

bool is_half_image(const Type& type) {
  return type.is_image_like() && type.scalar == ScalarType::Float16;
}

bool is_rectangle_image(const Type& type) {
  return type.is_image_like() && type.image.dim == ImageDim::Rect;
}

void check_opaque_variable(const TargetCheck& check, VariableId id) {
  const Shader& shader = check.shader;
  const Variable& variable = shader[id];
  const Type& type = shader.types[variable.type];
  const Layout& layout = shader.layout_of(id);
  const bool is_in_heap =
      is_heap(variable.qualifiers.storage) || layout.flags.has(LayoutFlag::DescriptorHeap);
  if (holds(shader.types, variable.type, Trait::Opaque, is_half_image)) {
    // VUID-StandaloneSpirv-OpTypeImage-04656: a texel is a 32-bit float or a 32- or 64-bit integer.
    check.diagnostics.error(variable.span, "half-float-image"_diag,
                            "Vulkan has no images of 16-bit floats; "
                            "GL_AMD_gpu_shader_half_float_fetch needs an OpenGL target");
  } else if (is_in_heap && holds(shader.types, variable.type, Trait::Opaque, is_rectangle_image)) {
    // Vulkan lacks the capability SampledRect. The rewrite to a 2D texture needs a variable.
    check.diagnostics.error(variable.span, "rectangle-texture-in-heap"_diag,
                            "Vulkan has no rectangle textures in a heap");
  } else if (layout.binding && type.has(Trait::Struct) &&
             shader.language.dialect() == Dialect::Native) {
    // VUID-StandaloneSpirv-UniformConstant-04655: no descriptor is a struct. Its members get
    // bindings of their own, which a host that reads the source would not expect.
    check.diagnostics.error(
        variable.span, "binding-on-opaque-struct"_diag,
        "Vulkan binds each member of this struct by itself, so the struct cannot have a 'binding'");
  }
}

// VUID-StandaloneSpirv-PerVertexKHR-06777 and Input-06778: the decoration is for a whole variable,
// whose outer array it explains. glslc drops it from a member, which is then interpolated.
void check_per_vertex_members(const TargetCheck& check, const Variable& input) {
  const Types& types = check.shader.types;
  for (const Member& member : types.members(types.without_arrays(input.type))) {
    if (member.qualifiers.has(Qualifier::PerVertex) &&
        !input.qualifiers.has(Qualifier::PerVertex)) {
      check.diagnostics.error(
          member.span, "per-vertex-member"_diag,
          "Vulkan has 'pervertexEXT' only for a whole block, not for '{}' alone",
          check.shader.names[member.name]);
    }
  }
}

void check_interface_variable(const TargetCheck& check, VariableId id) {
  const Shader& shader = check.shader;
  const Variable& variable = shader[id];
  const Layout& layout = shader.layout_of(id);
  const Storage storage = variable.qualifiers.storage;
  const Stage stage = shader.language.stage();
  if (kPayloads.has(storage) && shader.types[variable.type].has(Trait::LongVector)) {
    // VUID-StandaloneSpirv-Type-12297 lists the storage classes that may hold one.
    check.diagnostics.error(
        variable.span, "long-vector-in-payload"_diag,
        "Vulkan has no long vectors in a payload, a hit attribute or callable data");
  } else if (storage == Storage::RayPayload && stage == Stage::AnyHit &&
             check.first_use_in_code(id).begin) {
    // VUID-StandaloneSpirv-RayPayloadKHR-04698
    check.diagnostics.error(
        variable.span, "outgoing-payload-in-any-hit"_diag,
        "Vulkan lets an any-hit shader use only an incoming payload; declare it 'rayPayloadInEXT'");
  } else if (layout.builtin == spirv::BuiltIn::Layer && stage == Stage::TessControl &&
             variable.first_use.begin) {
    // VUID-Layer-Layer-04272
    check.diagnostics.error(variable.first_use, "layer-in-control-shader"_diag,
                            "Vulkan has no 'gl_Layer' in a tessellation control shader");
  } else if (layout.flags.has(LayoutFlag::ShaderRecord) &&
             shader.types[shader.types.members(variable.type).back().type].is_unsized_array()) {
    // VUID-StandaloneSpirv-OpTypeRuntimeArray-04680
    check.diagnostics.error(
        variable.span, "runtime-array-in-shader-record"_diag,
        "Vulkan has no run-time arrays in a shader record; give the last member a size");
  } else if (storage == Storage::In && stage == Stage::Fragment) {
    check_per_vertex_members(check, variable);
  }
}

// VUID-StandaloneSpirv-None-04637: only stages with workgroups have that scope.
void check_matrix_scopes(const TargetCheck& check) {
  const Shader& shader = check.shader;
  const auto is_of_workgroup = [&](const Type& type) {
    return type.is(TypeKind::CooperativeMatrix) && type.parameters.size != 0 &&
           shader.types[type.parameters][0] ==
               Extent{static_cast<uint32_t>(spirv::Scope::Workgroup)};
  };
  Span first;
  for_each_expression(check.code, [&](ExprId id) {
    if (!first.begin && holds(shader.types, shader[id].type, Trait::Cooperative, is_of_workgroup)) {
      first = shader[id].span;
    }
  });
  if (first.begin) {
    check.diagnostics.error(first, "scope-not-in-stage"_diag,
                            "a {} shader has no cooperative matrices of 'gl_ScopeWorkgroup'",
                            stage_name(shader.language.stage()));
  }
}

}  // namespace

void check_vulkan_declarations(const TargetCheck& check) {
  const Shader& shader = check.shader;
  for (const VariableId id : shader.variables.ids()) {
    if (shader.types[shader[id].type].has(Trait::Opaque)) {
      check_opaque_variable(check, id);
    } else if (shader[id].qualifiers.storage > Storage::Global) {
      check_interface_variable(check, id);
    }
  }
  if (!kWorkgroupStages.has(shader.language.stage()) && has_cooperative_types(shader.types)) {
    check_matrix_scopes(check);
  }
}

}  // namespace gliss::glsl
