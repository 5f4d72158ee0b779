#include "glsl/preprocess/predefined.h"

#include "base/static_table.h"
#include "glsl/preprocess/extension_directive.h"

namespace gliss::glsl {
namespace {

struct Row {
  InlineText<33> name;
  Availability where;
  uint16_t value = 1;
  MacroKind kind = MacroKind::Constant;
};

// From GL_EXT_spirv_intrinsics, though they do not wait for it to be enabled.
constexpr Availability for_stage(Stage stage) { return kAlways.in(stage).under(kSpirvRules); }

constexpr Row kRows[] = {
    {"__LINE__", kAlways, 0, MacroKind::Line},
    {"__FILE__", kAlways, 0, MacroKind::File},
    {"VULKAN", kAlways.under(kVulkanRules), 100},
    {"GL_SPIRV", kAlways.under(Rules::OpenGLSpirv), 100},
    {"GL_ES", es(100)},
    {"GL_es_profile", es(100).under(Rules::OpenGL)},  // Neither glslc nor WebGL has it.
    {"GL_core_profile", desktop(150)},
    {"GL_FRAGMENT_PRECISION_HIGH", since(130, 100)},
    {"GL_VERTEX_SHADER", for_stage(Stage::Vertex)},
    {"GL_TESSELLATION_CONTROL_SHADER", for_stage(Stage::TessControl)},
    {"GL_TESSELLATION_EVALUATION_SHADER", for_stage(Stage::TessEvaluation)},
    {"GL_GEOMETRY_SHADER", for_stage(Stage::Geometry)},
    {"GL_FRAGMENT_SHADER", for_stage(Stage::Fragment)},
    {"GL_COMPUTE_SHADER", for_stage(Stage::Compute)},
    {"GL_TASK_SHADER_EXT", for_stage(Stage::Task)},
    {"GL_TASK_SHADER_NV", for_stage(Stage::Task)},
    {"GL_MESH_SHADER_EXT", for_stage(Stage::Mesh)},
    {"GL_MESH_SHADER_NV", for_stage(Stage::Mesh)},
    {"GL_RAY_GENERATION_SHADER_EXT", for_stage(Stage::RayGeneration)},
    {"GL_INTERSECTION_SHADER_EXT", for_stage(Stage::Intersection)},
    {"GL_ANY_HIT_SHADER_EXT", for_stage(Stage::AnyHit)},
    {"GL_CLOSEST_HIT_SHADER_EXT", for_stage(Stage::ClosestHit)},
    {"GL_MISS_SHADER_EXT", for_stage(Stage::Miss)},
    {"GL_CALLABLE_SHADER_EXT", for_stage(Stage::Callable)},
};

constexpr NameIndex kIndex(kRows);

MacroDefinition constant(int value) {
  return {.kind = MacroKind::Constant, .value = static_cast<uint16_t>(value)};
}

}  // namespace

std::optional<MacroDefinition> predefined_macro(std::string_view name, uint32_t hash,
                                                const Language& language) {
  for (const Row& row : kIndex.find(kRows, name, hash)) {
    if (language.has(row.where)) {
      return MacroDefinition{.kind = row.kind, .value = row.value};
    }
  }
  if (name == "__VERSION__") {
    return constant(language.version());
  }
  if (name == "GL_compatibility_profile" && language.profile() == Profile::Compatibility) {
    return constant(1);
  }
  if (const Ext extension = find_extension(name, hash);
      language.has_macro(extension) && !is_too_new_for_target(language, extension)) {
    return constant(1);
  }
  return std::nullopt;
}

}  // namespace gliss::glsl
