#include "shaderc_library.h"

#include <iterator>
#include <memory>

#include <dlfcn.h>

#include "cli/error.h"
#include "cli/files.h"
#include "clock.h"

#define GLISS_SHADERC(name) \
  reinterpret_cast<decltype(&shaderc_##name)>(dlsym(library_, "shaderc_" #name))

namespace gliss::bench {
namespace {

// By Stage.
constexpr shaderc_shader_kind kKinds[] = {
    shaderc_vertex_shader,       shaderc_tess_control_shader, shaderc_tess_evaluation_shader,
    shaderc_geometry_shader,     shaderc_fragment_shader,     shaderc_compute_shader,
    shaderc_task_shader,         shaderc_mesh_shader,         shaderc_raygen_shader,
    shaderc_intersection_shader, shaderc_anyhit_shader,       shaderc_closesthit_shader,
    shaderc_miss_shader,         shaderc_callable_shader};
static_assert(std::size(kKinds) == kStageCount);

// By TargetEnv.
constexpr shaderc_env_version kVersions[] = {
    shaderc_env_version_vulkan_1_0, shaderc_env_version_vulkan_1_1, shaderc_env_version_vulkan_1_2,
    shaderc_env_version_vulkan_1_3, shaderc_env_version_vulkan_1_4};

struct Inclusion {
  IncludeResult file;
  shaderc_include_result result{};
};

shaderc_include_result* resolve_include(void* includer, const char* name, int type,
                                        const char* requester, size_t depth) {
  auto inclusion = std::make_unique<Inclusion>();
  const IncludeResult& file = inclusion->file = static_cast<Includer*>(includer)->include(
      {name, type == shaderc_include_type_standard, requester, static_cast<int>(depth)});
  const std::string& content = file.found() ? file.text : file.error;
  inclusion->result = {file.resolved_name.data(), file.resolved_name.size(), content.data(),
                       content.size(), inclusion.get()};
  return &inclusion.release()->result;
}

void release_include(void* /*includer*/, shaderc_include_result* result) {
  delete static_cast<Inclusion*>(result->user_data);
}

}  // namespace

ShadercLibrary::ShadercLibrary(const std::string& path)
    : path_(path), library_(dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL)) {
  if (library_ == nullptr) {
    cli::fail("{}", dlerror());
  }
  compiler_ = GLISS_SHADERC(compiler_initialize)();
}

shaderc_compile_options_t ShadercLibrary::options_for(const Shader& shader) const {
  const CompileOptions& wanted = shader.options;
  shaderc_compile_options_t options = GLISS_SHADERC(compile_options_initialize)();
  GLISS_SHADERC(compile_options_set_target_env)(options, shaderc_target_env_vulkan,
                                                kVersions[static_cast<size_t>(wanted.target.env)]);
  GLISS_SHADERC(compile_options_set_optimization_level)(
      options, shader.is_optimized() ? shaderc_optimization_level_performance
                                     : shaderc_optimization_level_zero);
  GLISS_SHADERC(compile_options_set_auto_bind_uniforms)(options, wanted.bindings.auto_bind);
  GLISS_SHADERC(compile_options_set_auto_map_locations)(options,
                                                        wanted.bindings.auto_map_locations);
  for (const Macro& macro : wanted.macros) {
    GLISS_SHADERC(compile_options_add_macro_definition)(
        options, macro.name.data(), macro.name.size(), macro.value->data(), macro.value->size());
  }
  return options;
}

ShadercLibrary::Timed ShadercLibrary::compile(const Shader& shader) const {
  const auto compile_into_spv = GLISS_SHADERC(compile_into_spv);
  shaderc_compile_options_t options = options_for(shader);
  cli::FileCache files;
  Timed timed;
  timed.seconds = least_time([&] {
    cli::FileIncluder includer(shader.search, files);
    GLISS_SHADERC(compile_options_set_include_callbacks)(options, resolve_include, release_include,
                                                         static_cast<Includer*>(&includer));
    shaderc_compilation_result_t result = nullptr;
    const double seconds = time_call([&] {
      result = compile_into_spv(compiler_, shader.text.data(), shader.text.size(),
                                kKinds[static_cast<size_t>(*shader.options.stage)],
                                shader.path.c_str(), "main", options);
    });
    if (GLISS_SHADERC(result_get_compilation_status)(result) !=
        shaderc_compilation_status_success) {
      cli::fail("{}: {}", path_, GLISS_SHADERC(result_get_error_message)(result));
    }
    timed.words = cli::words_of(
        {GLISS_SHADERC(result_get_bytes)(result), GLISS_SHADERC(result_get_length)(result)},
        shader.path);
    GLISS_SHADERC(result_release)(result);
    return seconds;
  });
  GLISS_SHADERC(compile_options_release)(options);
  return timed;
}

}  // namespace gliss::bench
