// The functions of gliss.h that make and change options.

#include <new>

#include "c_api/objects.h"
#include "gliss/names.h"

namespace gliss::c_api {
namespace {

// The C enums list their values in the order of the C++ ones.
template <typename Enum>
bool set_enum(Enum& setting, uint32_t value, Enum last) {
  if (value > static_cast<uint32_t>(last)) {
    return false;
  }
  setting = static_cast<Enum>(value);
  return true;
}

bool set_target_env(TargetEnv& env, uint32_t value) {
  if (value == GLISS_TARGET_ENV_OPENGL_4_5) {
    env = TargetEnv::OpenGL4_5;
    return true;
  }
  return set_enum(env, value - GLISS_TARGET_ENV_VULKAN_1_0, TargetEnv::Vulkan1_4);
}

bool set_spirv_version(std::optional<SpirvVersion>& setting, uint32_t word) {
  const std::optional<SpirvVersion> version = find_spirv_version(word);
  if (!version && word != 0) {
    return false;
  }
  setting = version;
  return true;
}

bool set_version(std::optional<LanguageVersion>& setting, const char* name) {
  const std::optional<LanguageVersion> version = find_language_version(name);
  if (version) {
    setting = version;
  }
  return version.has_value();
}

// Null for an option that is no single switch.
bool* find_switch(CompileOptions& options, gliss_option option) {
  // clang-format off
  switch (option) {
    case GLISS_OPTION_SYNTAX_ONLY:                 return &options.syntax_only;
    case GLISS_OPTION_SUPPRESS_WARNINGS:           return &options.warnings.suppress;
    case GLISS_OPTION_WARNINGS_AS_ERRORS:          return &options.warnings.as_errors;
    case GLISS_OPTION_PEDANTIC:                    return &options.warnings.pedantic;
    case GLISS_OPTION_STRIP_NAMES:                 return &options.strip_names;
    case GLISS_OPTION_KEEP_UNCALLED:               return &options.keep_uncalled;
    case GLISS_OPTION_AUTO_BIND:                   return &options.bindings.auto_bind;
    case GLISS_OPTION_AUTO_MAP_LOCATIONS:          return &options.bindings.auto_map_locations;
    case GLISS_OPTION_AUTO_COMBINED_IMAGE_SAMPLER: return &options.bindings.auto_combined_image_sampler;
    case GLISS_OPTION_PRESERVE_BINDINGS:           return &options.bindings.preserve;
    case GLISS_OPTION_INVERT_Y:                    return &options.invert_y;
    case GLISS_OPTION_NAN_CLAMP:                   return &options.nan_clamp;
    case GLISS_OPTION_HLSL_OFFSETS:                return &options.hlsl_offsets;
    case GLISS_OPTION_DISCARD_IS_TERMINATE:        return &options.discard_is_terminate;
    case GLISS_OPTION_CLAMP_INDICES:               return &options.clamp_indices;
    case GLISS_OPTION_ZERO_INITIALIZE:             return &options.zero_initialize;
    case GLISS_OPTION_GL_DEPTH_RANGE:              return &options.gl_conventions.depth_range;
    case GLISS_OPTION_GL_FLIP_Y:                   return &options.gl_conventions.flip_y;
    case GLISS_OPTION_GL_FLIP_POINT_COORD:         return &options.gl_conventions.flip_point_coord;
    default:                                       return nullptr;
  }
  // clang-format on
}

bool set_switch(CompileOptions& options, gliss_option option, bool is_on) {
  if (option == GLISS_OPTION_ALL_WARNINGS) {
    options.warnings.enabled = is_on ? OptionalWarnings::all() : OptionalWarnings{};
    return true;
  }
  if (option == GLISS_OPTION_GL_WINDOW) {
    options.gl_conventions = is_on ? GlConventions::window() : GlConventions{};
    return true;
  }
  if (option == GLISS_OPTION_GL_KEEP_COORDINATES) {
    options.gl_conventions = {.is_exact = is_on};
    return true;
  }
  if (option >= GLISS_OPTION_GL_DEPTH_RANGE && option <= GLISS_OPTION_GL_FLIP_POINT_COORD) {
    options.gl_conventions.is_exact = true;
  }
  bool* setting = find_switch(options, option);
  if (setting != nullptr) {
    *setting = is_on;
  }
  return setting != nullptr;
}

bool set_number(CompileOptions& options, gliss_option option, uint32_t value) {
  switch (option) {
    case GLISS_OPTION_TARGET_ENV:
      return set_target_env(options.target.env, value);
    case GLISS_OPTION_DIALECT:
      return set_enum(options.dialect, value, Dialect::WebGL2);
    case GLISS_OPTION_OPTIMIZATION:
      return set_enum(options.optimization, value, OptimizationLevel::Size);
    case GLISS_OPTION_DEBUG_INFO:
      return set_enum(options.debug_info, value, DebugInfo::NonSemanticWithSource);
    case GLISS_OPTION_SPIRV_VERSION:
      return set_spirv_version(options.target.spirv, value);
    case GLISS_OPTION_DEFAULT_SET:
      options.bindings.default_set = value;
      return true;
    case GLISS_OPTION_DEFAULT_UNIFORM_BLOCK_SET:
      options.default_blocks.uniform_block_set = value;
      return true;
    case GLISS_OPTION_DEFAULT_UNIFORM_BLOCK_BINDING:
      options.default_blocks.uniform_block_binding = value;
      return true;
    case GLISS_OPTION_MAX_ID_BOUND:
      options.max_id_bound = value;
      return true;
    case GLISS_OPTION_GL_DRAW_BUFFERS:
      options.gl_draw_buffers = value;
      return true;
    default:
      return value <= 1 && set_switch(options, option, value == 1);
  }
}

bool set_text(gliss_options& options, gliss_text_option option, const char* text) {
  switch (option) {
    case GLISS_TEXT_OPTION_FORCED_VERSION:
      return set_version(options.compiling.forced_version, text);
    case GLISS_TEXT_OPTION_DEFAULT_VERSION:
      return set_version(options.compiling.default_version, text);
    case GLISS_TEXT_OPTION_PREAMBLE:
      options.compiling.preamble = text;
      return true;
    case GLISS_TEXT_OPTION_ENTRY_POINT:
      options.compiling.entry_point = options.optimizing.entry_point = text;
      return true;
    case GLISS_TEXT_OPTION_SOURCE_ENTRY_POINT:
      options.compiling.source_entry_point = text;
      return true;
  }
  return false;
}

// Gives what `change` gives, or false or null if memory runs out.
template <typename Change>
auto allocating(const Change& change) -> decltype(change()) {
  try {
    return change();
  } catch (const std::bad_alloc&) {
    return {};
  }
}

}  // namespace
}  // namespace gliss::c_api

using namespace gliss;
using namespace gliss::c_api;

gliss_options* gliss_options_create() { return gliss_options_clone(nullptr); }

gliss_options* gliss_options_clone(const gliss_options* options) {
  return allocating(
      [&] { return options != nullptr ? new gliss_options(*options) : new gliss_options; });
}

void gliss_options_destroy(gliss_options* options) { delete options; }

bool gliss_options_set(gliss_options* options, gliss_option option, uint32_t value) {
  if (option == GLISS_OPTION_SEPARABLE && value <= 1) {
    options->linking.separable = value != 0;
    return true;
  }
  if (option == GLISS_OPTION_KEEP_COORDINATES && value <= 1) {
    options->translating.keep_coordinates = value != 0;
    return true;
  }
  const bool is_set = set_number(options->compiling, option, value);
  if (is_set && option == GLISS_OPTION_OPTIMIZATION) {
    options->optimizing.optimization = options->compiling.optimization;
  }
  return is_set;
}

bool gliss_options_set_text(gliss_options* options, gliss_text_option option, const char* text) {
  return allocating([&] { return set_text(*options, option, text); });
}

bool gliss_options_set_limit(gliss_options* options, const char* name, int value) {
  const std::optional<Limit> limit = find_limit(name);
  if (limit) {
    options->compiling.limits.set(*limit, value);
  }
  return limit.has_value();
}

bool gliss_options_define(gliss_options* options, const char* name, const char* value) {
  return allocating([&] {
    options->compiling.macros.push_back(
        {name, value != nullptr ? std::optional<std::string>(value) : std::nullopt});
    return true;
  });
}

bool gliss_options_add_binding_base(gliss_options* options, gliss_resource_kind kind,
                                    gliss_stage stage, uint32_t base) {
  BindingBase entry{.base = base, .stage = decode(stage)};
  return is_stage(stage) && set_enum(entry.kind, kind, ResourceKind::AccelerationStructure) &&
         allocating([&] {
           options->compiling.bindings.bases.push_back(entry);
           return true;
         });
}

bool gliss_options_specialize(gliss_options* options, uint32_t constant_id, const char* value) {
  return allocating([&] {
    options->optimizing.specializations.push_back({constant_id, value});
    return true;
  });
}

bool gliss_options_set_gl_extensions(gliss_options* options, size_t count,
                                     const char* const* names) {
  return allocating([&] {
    options->compiling.gl_extensions = std::vector<std::string>(names, names + count);
    return true;
  });
}

bool gliss_options_bind_attrib_location(gliss_options* options, uint32_t location,
                                        const char* name) {
  return allocating([&] {
    options->linking.attribute_locations.push_back({name, location});
    return true;
  });
}

bool gliss_options_bind_frag_data_location(gliss_options* options, uint32_t location,
                                           uint32_t index, const char* name) {
  return index <= 1 && allocating([&] {
           options->linking.frag_data_locations.push_back({name, location, index});
           return true;
         });
}

bool gliss_options_set_feedback_varyings(gliss_options* options, size_t count,
                                         const char* const* names, bool is_separate) {
  return allocating([&] {
    options->linking.feedback = {std::vector<std::string>(names, names + count), is_separate};
    return true;
  });
}

void gliss_options_set_include_callback(gliss_options* options, gliss_include_callback callback,
                                        void* context) {
  options->include = callback;
  options->include_context = context;
}

void gliss_include_provide(gliss_include_reply* reply, const char* resolved_name, const char* text,
                           size_t size) {
  reply->ran_out_of_memory = !allocating([&] {
    reply->result = {resolved_name, std::string(text, size), "the resolved name is empty"};
    return true;
  });
}

void gliss_include_fail(gliss_include_reply* reply, const char* reason) {
  reply->ran_out_of_memory = !allocating([&] {
    reply->result = {.error = reason};
    return true;
  });
}

bool gliss_options_place_resource(gliss_options* options, const gliss_resource_origin* origin,
                                  uint32_t group, uint32_t binding) {
  ResourceOrigin from;
  if (options == nullptr || origin == nullptr ||
      !set_enum(from.part, static_cast<uint32_t>(origin->part),
                ResourceOrigin::Part::PushConstants)) {
    return false;
  }
  if (origin->part != GLISS_PART_PUSH_CONSTANTS) {
    from.slot = {origin->set, origin->binding};
    from.element = origin->element;
  }
  if (origin->has_sampler) {
    from.sampler = {origin->sampler_set, origin->sampler_binding};
  }
  return allocating([&] {
    options->translating.placements.push_back({from, {group, binding}});
    return true;
  });
}
