// The process and shader functions of glslang's C interface.

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstring>
#include <new>

#include "compat/glslang_c/objects.h"
#include "compat/glslang_shared/defaults.h"
#include "compat/glslang_shared/log.h"
#include "gliss/compile.h"
#include "gliss/names.h"
#include "glslang/Public/resource_limits_c.h"

namespace gliss::compat {
namespace {

// In the order of glslang_stage_t.
constexpr Stage kStages[] = {
    Stage::Vertex,  Stage::TessControl,   Stage::TessEvaluation, Stage::Geometry, Stage::Fragment,
    Stage::Compute, Stage::RayGeneration, Stage::Intersection,   Stage::AnyHit,   Stage::ClosestHit,
    Stage::Miss,    Stage::Callable,      Stage::Task,           Stage::Mesh};

// In the order of glslang_resource_type_t. The gap is HLSL's unordered access views.
constexpr std::optional<ResourceKind> kResourceKinds[] = {
    ResourceKind::Sampler,         ResourceKind::Texture,
    ResourceKind::Image,           ResourceKind::UniformBuffer,
    ResourceKind::StorageBuffer,   std::nullopt,
    ResourceKind::CombinedSampler, ResourceKind::AccelerationStructure};

struct RefusedBits {
  int bits;
  std::string_view reason;
};

constexpr RefusedBits kRefusedBits[] = {
    {GLSLANG_MSG_READ_HLSL_BIT | GLSLANG_MSG_HLSL_ENABLE_16BIT_TYPES_BIT |
         GLSLANG_MSG_HLSL_LEGALIZATION_BIT | GLSLANG_MSG_HLSL_DX9_COMPATIBLE_BIT,
     "HLSL is not supported: gliss compiles GLSL"},
    {GLSLANG_MSG_RELAXED_ERRORS_BIT, "GLSLANG_MSG_RELAXED_ERRORS_BIT is not supported"},
    {GLSLANG_MSG_AST_BIT, "GLSLANG_MSG_AST_BIT is not supported"},
    {GLSLANG_MSG_BUILTIN_SYMBOL_TABLE_BIT, "GLSLANG_MSG_BUILTIN_SYMBOL_TABLE_BIT is not supported"},
    {GLSLANG_MSG_LINK_TIME_OPTIMIZATION_BIT,
     "GLSLANG_MSG_LINK_TIME_OPTIMIZATION_BIT is not supported"},
    {GLSLANG_MSG_VALIDATE_CROSS_STAGE_IO_BIT,
     "GLSLANG_MSG_VALIDATE_CROSS_STAGE_IO_BIT is not supported"},
};

// glslang_resource_t, seen as the arrays that it is.
struct ResourceArrays {
  std::array<int, kLimitCount> limits;
  std::array<bool, sizeof(glslang_limits_t)> switches;
};

constexpr ResourceArrays default_resources() {
  ResourceArrays arrays{};
  for (size_t i = 0; i < kLimitCount; ++i) {
    arrays.limits[i] = glslang_limits()[static_cast<Limit>(i)];
  }
  arrays.switches.fill(true);
  return arrays;
}

class CallbackIncluder final : public Includer {
 public:
  explicit CallbackIncluder(const glslang_input_t& input) : input_(input) {}

  IncludeResult include(const IncludeRequest& request) override {
    IncludeResult result =
        request.angled ? IncludeResult() : ask(input_.callbacks.include_local, request);
    return result.found() ? result : ask(input_.callbacks.include_system, request);
  }

 private:
  IncludeResult ask(glsl_include_local_func callback, const IncludeRequest& request) const {
    IncludeResult result{.error = "no include callback found it"};
    glsl_include_result_t* answer =
        callback == nullptr
            ? nullptr
            : callback(input_.callbacks_ctx, std::string(request.name).c_str(),
                       std::string(request.requester).c_str(), static_cast<size_t>(request.depth));
    if (answer != nullptr && answer->header_name != nullptr && answer->header_data != nullptr) {
      result.resolved_name = answer->header_name;
      result.text.assign(answer->header_data, answer->header_length);
    }
    if (answer != nullptr && input_.callbacks.free_include_result != nullptr) {
      input_.callbacks.free_include_result(input_.callbacks_ctx, answer);
    }
    return result;
  }

  const glslang_input_t& input_;
};

std::string_view apply_resources(const glslang_resource_t& resource, Limits& limits) {
  const auto arrays = std::bit_cast<ResourceArrays>(resource);
  for (size_t i = 0; i < kLimitCount; ++i) {
    limits.set(static_cast<Limit>(i), arrays.limits[i]);
  }
  const bool has_all =
      std::find(arrays.switches.begin(), arrays.switches.end(), false) == arrays.switches.end();
  return has_all ? "" : "turning off the loops and indexing of glslang_limits_t is not supported";
}

void apply_target(const glslang_input_t& input, CompileOptions& options) {
  const auto minor = (static_cast<uint32_t>(input.client_version) >> 12) & 0x3FF;
  if (input.client == GLSLANG_CLIENT_VULKAN) {
    options.target.env =
        static_cast<TargetEnv>(std::min(minor, static_cast<uint32_t>(TargetEnv::Vulkan1_4)));
  } else if (input.client == GLSLANG_CLIENT_OPENGL) {
    options.target.env = TargetEnv::OpenGL4_5;
  } else {
    options.dialect = Dialect::OpenGL;
  }
  options.target.spirv = find_spirv_version(input.target_language_version);
}

// Gives the reason if the input asks for something that is not supported.
std::string_view apply_input(const glslang_input_t& input, CompileOptions& options) {
  options.implicit_include_extension = false;
  options.stage = decode_stage(input.stage);
  apply_target(input, options);
  const bool is_compatibility = input.default_profile == GLSLANG_COMPATIBILITY_PROFILE;
  options.default_version = find_language_version(std::to_string(input.default_version) +
                                                  (is_compatibility ? "compatibility" : ""));
  if (input.force_default_version_and_profile != 0) {
    options.forced_version = options.default_version;
  }
  if (input.language == GLSLANG_SOURCE_HLSL) {
    return kRefusedBits[0].reason;
  }
  if (input.forward_compatible != 0) {
    return "forward_compatible is not supported";
  }
  const std::string_view refusal = apply_resources(
      input.resource != nullptr ? *input.resource : *glslang_default_resource(), options.limits);
  return refusal.empty() ? apply_message_bits(input.messages, options) : refusal;
}

// Runs `step` with the shader's full options, and logs the diagnostics of its Outcome.
template <typename Step>
int run_step(glslang_shader_t& shader, const glslang_input_t& input, const Step& step) {
  try {
    CallbackIncluder includer(input);
    CompileOptions options = shader.options;
    options.includer = &includer;
    const std::string_view refusal =
        shader.refusal.empty() ? apply_input(input, options) : shader.refusal;
    if (!refusal.empty()) {
      shader.log = error_line(refusal);
      return 0;
    }
    const Outcome outcome = step(options);
    shader.log =
        glslang_log(outcome.diagnostics,
                    {.shows_columns = (input.messages & GLSLANG_MSG_DISPLAY_ERROR_COLUMN) != 0});
    return outcome.succeeded() ? 1 : 0;
  } catch (const std::bad_alloc&) {
    return 0;
  }
}

template <typename Change>
void allocate_for(glslang_shader_t* shader, const Change& change) {
  try {
    change();
  } catch (const std::bad_alloc&) {
    shader->refusal = "out of memory";
  }
}

void shift_bindings(glslang_shader_t* shader, glslang_resource_type_t type, uint32_t base,
                    std::optional<uint32_t> set) {
  if (static_cast<size_t>(type) >= std::size(kResourceKinds) || !kResourceKinds[type]) {
    shader->refusal = "shifting the bindings of unordered access views or tensors is not supported";
    return;
  }
  allocate_for(shader, [&] {
    compat::add_binding_base(shader->options.bindings,
                             {*kResourceKinds[type], base, std::nullopt, set});
  });
}

}  // namespace

std::optional<Stage> decode_stage(glslang_stage_t stage) {
  return static_cast<size_t>(stage) < std::size(kStages) ? std::optional(kStages[stage])
                                                         : std::nullopt;
}

std::string_view apply_message_bits(int bits, CompileOptions& options) {
  options.warnings.suppress |= (bits & GLSLANG_MSG_SUPPRESS_WARNINGS_BIT) != 0;
  options.keep_uncalled |= (bits & GLSLANG_MSG_KEEP_UNCALLED_BIT) != 0;
  options.hlsl_offsets |= (bits & GLSLANG_MSG_HLSL_OFFSETS_BIT) != 0;
  for (const RefusedBits& refused : kRefusedBits) {
    if ((bits & refused.bits) != 0) {
      return refused.reason;
    }
  }
  return "";
}

std::string error_line(std::string_view message) {
  return std::string("ERROR: ").append(message).append("\n");
}

}  // namespace gliss::compat

using namespace gliss;
using namespace gliss::compat;

void glslang_get_version(glslang_version_t* version) {
  *version = {kGlslangMajor, kGlslangMinor, 0, "gliss"};
}

int glslang_initialize_process() { return 1; }

void glslang_finalize_process() {}

const glslang_resource_t* glslang_default_resource() {
  static const auto resource = std::bit_cast<glslang_resource_t>(default_resources());
  return &resource;
}

glslang_shader_t* glslang_shader_create(const glslang_input_t* input) {
  try {
    return input != nullptr && input->code != nullptr ? new glslang_shader_t{input->code} : nullptr;
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

void glslang_shader_delete(glslang_shader_t* shader) { delete shader; }

void glslang_shader_set_preamble(glslang_shader_t* shader, const char* text) {
  allocate_for(shader, [&] { shader->options.preamble = text != nullptr ? text : ""; });
}

void glslang_shader_set_entry_point(glslang_shader_t* shader, const char* name) {
  allocate_for(shader, [&] { shader->options.entry_point = name; });
}

void glslang_shader_set_source_entry_point(glslang_shader_t* shader, const char* name) {
  allocate_for(shader, [&] { shader->options.source_entry_point = name; });
}

void glslang_shader_set_invert_y(glslang_shader_t* shader, bool enable) {
  shader->options.invert_y = enable;
}

void glslang_shader_set_options(glslang_shader_t* shader, int options) {
  shader->options.bindings.auto_bind |= (options & GLSLANG_SHADER_AUTO_MAP_BINDINGS) != 0;
  shader->options.bindings.auto_map_locations |= (options & GLSLANG_SHADER_AUTO_MAP_LOCATIONS) != 0;
  if ((options & GLSLANG_SHADER_VULKAN_RULES_RELAXED) != 0) {
    shader->options.dialect = Dialect::Relaxed;
  }
  if ((options & GLSLANG_SHADER_BINDINGS_PER_RESOURCE_TYPE) != 0) {
    shader->refusal = "GLSLANG_SHADER_BINDINGS_PER_RESOURCE_TYPE is not supported";
  }
}

void glslang_shader_set_glsl_version(glslang_shader_t* shader, int version) {
  shader->options.forced_version = find_language_version(std::to_string(version));
  if (version != 0 && !shader->options.forced_version) {
    shader->refusal = "the version that was set is not a version of GLSL or ESSL";
  }
}

void glslang_shader_shift_binding(glslang_shader_t* shader, glslang_resource_type_t kind,
                                  unsigned int base) {
  shift_bindings(shader, kind, base, std::nullopt);
}

void glslang_shader_shift_binding_for_set(glslang_shader_t* shader, glslang_resource_type_t kind,
                                          unsigned int base, unsigned int set) {
  shift_bindings(shader, kind, base, set);
}

void glslang_shader_set_default_uniform_block_name(glslang_shader_t* shader, const char* name) {
  allocate_for(shader, [&] { shader->options.default_blocks.uniform_block_name = name; });
}

void glslang_shader_set_default_uniform_block_set_and_binding(glslang_shader_t* shader,
                                                              unsigned int set,
                                                              unsigned int binding) {
  shader->options.default_blocks.uniform_block_set = set;
  shader->options.default_blocks.uniform_block_binding = binding;
}

void glslang_shader_set_resource_set_binding(glslang_shader_t* shader, const char* const* values,
                                             unsigned int count) {
  uint32_t& set = shader->options.bindings.default_set;
  if (count > 1 ||
      (count == 1 &&
       std::from_chars(values[0], values[0] + std::strlen(values[0]), set).ec != std::errc())) {
    shader->refusal =
        "resource set bindings other than one set's number are for HLSL, which is not supported";
  }
}

void glslang_shader_set_preprocessed_code(glslang_shader_t* shader, const char* code) {
  allocate_for(shader, [&] { shader->code = shader->preprocessed = code; });
}

int glslang_shader_preprocess(glslang_shader_t* shader, const glslang_input_t* input) {
  return run_step(*shader, *input, [&](const CompileOptions& options) {
    PreprocessResult result = preprocess({"", shader->code}, options);
    shader->preprocessed = std::move(result.text);
    return result;
  });
}

int glslang_shader_parse(glslang_shader_t* shader, const glslang_input_t* input) {
  return run_step(*shader, *input, [&](const CompileOptions& options) {
    return *shader->unit = check({"", shader->code}, options);
  });
}

const char* glslang_shader_get_preprocessed_code(glslang_shader_t* shader) {
  return shader->preprocessed.c_str();
}

const char* glslang_shader_get_info_log(glslang_shader_t* shader) { return shader->log.c_str(); }

const char* glslang_shader_get_info_debug_log(glslang_shader_t*) { return ""; }
