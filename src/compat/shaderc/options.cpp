// The functions of shaderc.h that make and change options.

#include "compat/shaderc/options.h"

#include <new>
#include <string>

#include "gliss/names.h"

namespace gliss::compat {
namespace {

struct KindsOfStage {
  Stage stage;
  shaderc_shader_kind forced;
  shaderc_shader_kind by_default;
};

constexpr KindsOfStage kKinds[] = {
    {Stage::Vertex, shaderc_vertex_shader, shaderc_glsl_default_vertex_shader},
    {Stage::TessControl, shaderc_tess_control_shader, shaderc_glsl_default_tess_control_shader},
    {Stage::TessEvaluation, shaderc_tess_evaluation_shader,
     shaderc_glsl_default_tess_evaluation_shader},
    {Stage::Geometry, shaderc_geometry_shader, shaderc_glsl_default_geometry_shader},
    {Stage::Fragment, shaderc_fragment_shader, shaderc_glsl_default_fragment_shader},
    {Stage::Compute, shaderc_compute_shader, shaderc_glsl_default_compute_shader},
    {Stage::Task, shaderc_task_shader, shaderc_glsl_default_task_shader},
    {Stage::Mesh, shaderc_mesh_shader, shaderc_glsl_default_mesh_shader},
    {Stage::RayGeneration, shaderc_raygen_shader, shaderc_glsl_default_raygen_shader},
    {Stage::Intersection, shaderc_intersection_shader, shaderc_glsl_default_intersection_shader},
    {Stage::AnyHit, shaderc_anyhit_shader, shaderc_glsl_default_anyhit_shader},
    {Stage::ClosestHit, shaderc_closesthit_shader, shaderc_glsl_default_closesthit_shader},
    {Stage::Miss, shaderc_miss_shader, shaderc_glsl_default_miss_shader},
    {Stage::Callable, shaderc_callable_shader, shaderc_glsl_default_callable_shader},
};

// In the orders of shaderc_uniform_kind, shaderc_optimization_level and shaderc_profile.
constexpr ResourceKind kResourceKinds[] = {ResourceKind::Image, ResourceKind::Sampler,
                                           ResourceKind::Texture, ResourceKind::UniformBuffer,
                                           ResourceKind::StorageBuffer};
constexpr OptimizationLevel kLevels[] = {OptimizationLevel::None, OptimizationLevel::Size,
                                         OptimizationLevel::Performance};
constexpr const char* kProfileNames[] = {"", "core", "compatibility", "es"};

static_assert(shaderc_limit_max_dual_source_draw_buffers_ext + 1 == kLimitCount);

template <typename Change>
void allocate_for(shaderc_compile_options_t options, const Change& change) {
  try {
    change();
  } catch (const std::bad_alloc&) {
    options->refusal = "out of memory";
  }
}

// A later call can turn the setting off again.
void note_hlsl_setting(shaderc_compile_options_t options, HlslSetting setting, bool is_used) {
  if (is_used) {
    options->hlsl_settings.add(setting);
  } else {
    options->hlsl_settings = options->hlsl_settings - setting;
  }
}

void add_binding_base(shaderc_compile_options_t options, std::optional<Stage> stage,
                      shaderc_uniform_kind kind, uint32_t base) {
  if (static_cast<size_t>(kind) < std::size(kResourceKinds)) {
    allocate_for(options, [&] {
      options->settings.bindings.bases.push_back({kResourceKinds[kind], base, stage});
    });
  } else {
    // A base for one stage leaves those of the others in force.
    if (base != 0 || !stage) {
      note_hlsl_setting(options, HlslSetting::UavBase, base != 0);
    }
  }
}

}  // namespace

ShaderKind decode_shader_kind(shaderc_shader_kind kind) {
  for (const KindsOfStage& row : kKinds) {
    if (kind == row.forced || kind == row.by_default) {
      return {row.stage, kind == row.by_default};
    }
  }
  return {};
}

}  // namespace gliss::compat

using namespace gliss;
using namespace gliss::compat;

shaderc_compile_options_t shaderc_compile_options_initialize() {
  return shaderc_compile_options_clone(nullptr);
}

shaderc_compile_options_t shaderc_compile_options_clone(shaderc_compile_options_t options) {
  try {
    return options != nullptr ? new shaderc_compile_options(*options) : new shaderc_compile_options;
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

void shaderc_compile_options_release(shaderc_compile_options_t options) { delete options; }

void shaderc_compile_options_add_macro_definition(shaderc_compile_options_t options,
                                                  const char* name, size_t name_length,
                                                  const char* value, size_t value_length) {
  allocate_for(options, [&] {
    options->settings.macros.push_back(
        {std::string(name, name_length), value != nullptr ? std::string(value, value_length) : ""});
  });
}

void shaderc_compile_options_set_include_callbacks(shaderc_compile_options_t options,
                                                   shaderc_include_resolve_fn resolve,
                                                   shaderc_include_result_release_fn release,
                                                   void* user_data) {
  options->resolve = resolve;
  options->release = release;
  options->user_data = user_data;
}

void shaderc_compile_options_set_source_language(shaderc_compile_options_t options,
                                                 shaderc_source_language language) {
  options->language_refusal =
      language == shaderc_source_language_glsl ? "" : "HLSL is not supported: gliss compiles GLSL";
}

void shaderc_compile_options_set_forced_version_profile(shaderc_compile_options_t options,
                                                        int version, shaderc_profile profile) {
  allocate_for(options, [&] {
    const bool is_profile = static_cast<size_t>(profile) < std::size(kProfileNames);
    options->settings.forced_version =
        is_profile ? find_language_version(std::to_string(version) + kProfileNames[profile])
                   : std::nullopt;
    if (!options->settings.forced_version) {
      options->refusal = "the forced version and profile are not a version of GLSL or ESSL";
    }
  });
}

void shaderc_compile_options_set_vulkan_rules_relaxed(shaderc_compile_options_t options,
                                                      bool enable) {
  options->settings.dialect = enable ? Dialect::Relaxed : Dialect::Native;
}

void shaderc_compile_options_set_limit(shaderc_compile_options_t options, shaderc_limit limit,
                                       int value) {
  if (static_cast<size_t>(limit) < kLimitCount) {
    options->settings.limits.set(static_cast<Limit>(limit), value);
  } else {
    options->refusal = "the options set a limit that gliss does not know";
  }
}

void shaderc_compile_options_set_suppress_warnings(shaderc_compile_options_t options) {
  options->settings.warnings.suppress = true;
}

void shaderc_compile_options_set_warnings_as_errors(shaderc_compile_options_t options) {
  options->settings.warnings.as_errors = true;
}

void shaderc_compile_options_set_target_env(shaderc_compile_options_t options,
                                            shaderc_target_env target, uint32_t version) {
  // Clients pass their device's API version, with its patch number, and it may be a future one.
  constexpr uint32_t kNewestMinor = static_cast<uint32_t>(TargetEnv::Vulkan1_4);
  const uint32_t minor = (version >> 12) & 0x3FF;
  options->target_refusal = "";
  if (target == shaderc_target_env_vulkan) {
    options->settings.target.env =
        static_cast<TargetEnv>(minor < kNewestMinor ? minor : kNewestMinor);
  } else if (target == shaderc_target_env_opengl) {
    options->settings.target.env = TargetEnv::OpenGL4_5;
  } else {
    options->target_refusal = "the WebGPU and OpenGL compatibility targets are not supported";
  }
}

void shaderc_compile_options_set_target_spirv(shaderc_compile_options_t options,
                                              shaderc_spirv_version version) {
  if (const std::optional<SpirvVersion> found = find_spirv_version(version)) {
    options->settings.target.spirv = found;
  } else {
    options->refusal = "the target's SPIR-V version is not one of 1.0 to 1.6";
  }
}

void shaderc_compile_options_set_optimization_level(shaderc_compile_options_t options,
                                                    shaderc_optimization_level level) {
  if (static_cast<size_t>(level) < std::size(kLevels)) {
    options->settings.optimization = kLevels[level];
  } else {
    options->refusal = "the optimisation level is not zero, size or performance";
  }
}

void shaderc_compile_options_set_generate_debug_info(shaderc_compile_options_t options) {
  options->settings.debug_info = DebugInfo::Lines;
}

void shaderc_compile_options_set_max_id_bound(shaderc_compile_options_t options, uint32_t bound) {
  options->settings.max_id_bound = bound;
}

void shaderc_compile_options_set_invert_y(shaderc_compile_options_t options, bool enable) {
  options->settings.invert_y = enable;
}

void shaderc_compile_options_set_nan_clamp(shaderc_compile_options_t options, bool enable) {
  options->settings.nan_clamp = enable;
}

void shaderc_compile_options_set_hlsl_offsets(shaderc_compile_options_t options, bool enable) {
  options->settings.hlsl_offsets = enable;
}

void shaderc_compile_options_set_auto_bind_uniforms(shaderc_compile_options_t options,
                                                    bool enable) {
  options->settings.bindings.auto_bind = enable;
}

void shaderc_compile_options_set_auto_map_locations(shaderc_compile_options_t options,
                                                    bool enable) {
  options->settings.bindings.auto_map_locations = enable;
}

void shaderc_compile_options_set_auto_combined_image_sampler(shaderc_compile_options_t options,
                                                             bool enable) {
  options->settings.bindings.auto_combined_image_sampler = enable;
}

void shaderc_compile_options_set_preserve_bindings(shaderc_compile_options_t options, bool enable) {
  options->settings.bindings.preserve = enable;
}

void shaderc_compile_options_set_hlsl_io_mapping(shaderc_compile_options_t options, bool enable) {
  note_hlsl_setting(options, HlslSetting::IoMapping, enable);
}

void shaderc_compile_options_set_hlsl_functionality1(shaderc_compile_options_t options,
                                                     bool enable) {
  note_hlsl_setting(options, HlslSetting::Functionality1, enable);
}

void shaderc_compile_options_set_hlsl_16bit_types(shaderc_compile_options_t options, bool enable) {
  note_hlsl_setting(options, HlslSetting::SmallTypes, enable);
}

void shaderc_compile_options_set_hlsl_register_set_and_binding(shaderc_compile_options_t options,
                                                               const char*, const char*,
                                                               const char*) {
  note_hlsl_setting(options, HlslSetting::Registers, true);
}

void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(
    shaderc_compile_options_t options, shaderc_shader_kind, const char*, const char*, const char*) {
  note_hlsl_setting(options, HlslSetting::Registers, true);
}

void shaderc_compile_options_set_binding_base(shaderc_compile_options_t options,
                                              shaderc_uniform_kind kind, uint32_t base) {
  add_binding_base(options, std::nullopt, kind, base);
}

void shaderc_compile_options_set_binding_base_for_stage(shaderc_compile_options_t options,
                                                        shaderc_shader_kind stage,
                                                        shaderc_uniform_kind kind, uint32_t base) {
  add_binding_base(options, decode_shader_kind(stage).stage, kind, base);
}

bool shaderc_parse_version_profile(const char* text, int* version, shaderc_profile* profile) {
  const std::string_view name = text;
  const std::optional<LanguageVersion> found = find_language_version(name);
  if (!found) {
    return false;
  }
  *version = found->number;
  for (size_t i = 0; i < std::size(kProfileNames); ++i) {
    if (name.ends_with(kProfileNames[i])) {
      *profile = static_cast<shaderc_profile>(i);
    }
  }
  return true;
}
