// The shader functions of glslang's C interface.

#include <charconv>
#include <cstring>
#include <memory>
#include <new>
#include <string_view>
#include <utility>

#include "compat/glslang_c/objects.h"
#include "compat/glslang_shared/resources.h"

namespace gliss::compat {
namespace {

std::string_view text_of(const char* text) { return text != nullptr ? text : ""; }

// glslang parses the output of its preprocessor, which repeats the source's `#version`. So there, a
// forced version counts only for a source without one, as the default does.
ParseSettings settings_of(const glslang_shader_t& shader, const glslang_input_t& input) {
  constexpr int kDialectVersion = 100;
  return {.stage = input.stage,
          .language = input.language,
          .dialect = input.client,
          .dialect_version = kDialectVersion,
          .is_relaxed = shader.is_relaxed,
          .client = input.client,
          .client_version = static_cast<uint32_t>(input.client_version),
          .target_language = input.target_language,
          .target_version = static_cast<uint32_t>(input.target_language_version),
          .default_version = input.default_version,
          .default_profile = input.default_profile,
          .forward_compatible = input.forward_compatible != 0,
          .messages = input.messages,
          .limits = limits_of(input.resource)};
}

bool parse_code(glslang_shader_t& shader, const glslang_input_t& input) {
  InputIncluder client(input);
  OnceIncluder includer(shader.includes, &client);
  return shader.shared->parse(shader.code, settings_of(shader, input), includer);
}

bool preprocess_code(glslang_shader_t& shader, const glslang_input_t& input) {
  Shader& shared = *shader.shared;
  shared.drop_entry_point();
  shader.includes.clear();
  shader.preprocessed.reset();
  const bool is_sound = parse_code(shader, input);
  shader.early = {settings_of(shader, input), shared.options(), shared.revision(), is_sound,
                  shared.log};
  if (is_sound) {
    return true;
  }
  // The mistake may be one that only the parser finds.
  InputIncluder client(input);
  OnceIncluder includer(shader.includes, &client);
  const std::optional<std::string> text =
      shared.preprocess(shader.code, shader.early->settings, includer);
  shader.preprocessed = text.value_or("");
  return text.has_value();
}

// Does nothing unless the client has preprocessed, and the output is still to be made.
void write_preprocessed_code(glslang_shader_t& shader) {
  if (shader.early && !shader.preprocessed) {
    Shader reader(shader.early->options);
    OnceIncluder includer(shader.includes, nullptr);
    shader.preprocessed =
        reader.preprocess(shader.code, shader.early->settings, includer).value_or("");
  }
}

// No exception may leave a C function.
template <typename Step>
int attempt(glslang_shader_t* shader, const Step& step) {
  try {
    return step() ? 1 : 0;
  } catch (const std::bad_alloc&) {
    shader->shared->refuse("out of memory");
    return 0;
  }
}

template <typename Change>
void change(glslang_shader_t* shader, const Change& apply) {
  attempt(shader, [&] {
    apply(*shader->shared);
    return true;
  });
}

}  // namespace
}  // namespace gliss::compat

using namespace gliss;
using namespace gliss::compat;

glslang_shader_t* glslang_shader_create(const glslang_input_t* input) {
  if (input == nullptr || input->code == nullptr) {
    return nullptr;
  }
  try {
    auto shader = std::make_unique<glslang_shader_t>();
    shader->code.add("", input->code);
    return shader.release();
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

void glslang_shader_delete(glslang_shader_t* shader) { delete shader; }

void glslang_shader_set_preamble(glslang_shader_t* shader, const char* text) {
  change(shader, [&](Shader& shared) { shared.change().preamble = text_of(text); });
}

void glslang_shader_set_entry_point(glslang_shader_t* shader, const char* name) {
  change(shader, [&](Shader& shared) { shared.set_entry_point(text_of(name)); });
}

void glslang_shader_set_source_entry_point(glslang_shader_t* shader, const char* name) {
  change(shader, [&](Shader& shared) { shared.set_source_entry_point(text_of(name)); });
}

void glslang_shader_set_invert_y(glslang_shader_t* shader, bool enable) {
  shader->shared->change().invert_y = enable;
}

void glslang_shader_set_options(glslang_shader_t* shader, int options) {
  BindingOptions& bindings = shader->shared->change().bindings;
  bindings.auto_bind |= (options & GLSLANG_SHADER_AUTO_MAP_BINDINGS) != 0;
  bindings.auto_map_locations |= (options & GLSLANG_SHADER_AUTO_MAP_LOCATIONS) != 0;
  shader->is_relaxed |= (options & GLSLANG_SHADER_VULKAN_RULES_RELAXED) != 0;
  if ((options & GLSLANG_SHADER_BINDINGS_PER_RESOURCE_TYPE) != 0) {
    shader->shared->refuse("GLSLANG_SHADER_BINDINGS_PER_RESOURCE_TYPE is not supported");
  }
}

void glslang_shader_set_glsl_version(glslang_shader_t* shader, int version) {
  change(shader, [&](Shader& shared) { shared.override_version(version); });
}

void glslang_shader_shift_binding(glslang_shader_t* shader, glslang_resource_type_t kind,
                                  unsigned int base) {
  change(shader, [&](Shader& shared) { shared.shift_bindings(kind, base, std::nullopt); });
}

void glslang_shader_shift_binding_for_set(glslang_shader_t* shader, glslang_resource_type_t kind,
                                          unsigned int base, unsigned int set) {
  change(shader, [&](Shader& shared) { shared.shift_bindings(kind, base, set); });
}

void glslang_shader_set_default_uniform_block_name(glslang_shader_t* shader, const char* name) {
  change(shader, [&](Shader& shared) {
    shared.change().default_blocks.uniform_block_name = text_of(name);
  });
}

void glslang_shader_set_default_uniform_block_set_and_binding(glslang_shader_t* shader,
                                                              unsigned int set,
                                                              unsigned int binding) {
  DefaultBlockOptions& blocks = shader->shared->change().default_blocks;
  blocks.uniform_block_set = set;
  blocks.uniform_block_binding = binding;
}

void glslang_shader_set_resource_set_binding(glslang_shader_t* shader, const char* const* values,
                                             unsigned int count) {
  uint32_t& set = shader->shared->change().bindings.default_set;
  if (count > 1 ||
      (count == 1 &&
       std::from_chars(values[0], values[0] + std::strlen(values[0]), set).ec != std::errc())) {
    shader->shared->refuse(
        "resource set bindings other than one set's number are for HLSL, which is not supported");
  }
}

void glslang_shader_set_preprocessed_code(glslang_shader_t* shader, const char* code) {
  attempt(shader, [&] {
    // The text may be the one that the shader has handed out.
    std::string text(text_of(code));
    shader->code = {};
    shader->code.add("", text);
    shader->preprocessed = std::move(text);
    shader->early.reset();
    shader->includes.clear();
    return true;
  });
}

int glslang_shader_preprocess(glslang_shader_t* shader, const glslang_input_t* input) {
  return attempt(shader, [&] { return preprocess_code(*shader, *input); });
}

int glslang_shader_parse(glslang_shader_t* shader, const glslang_input_t* input) {
  return attempt(shader, [&] {
    const std::optional<glslang_shader_t::EarlyParse>& early = shader->early;
    if (early && early->revision == shader->shared->revision() &&
        early->settings == settings_of(*shader, *input)) {
      shader->shared->log = early->log;
      return early->succeeded;
    }
    // This reading may replace the answers that the output is made from.
    write_preprocessed_code(*shader);
    return parse_code(*shader, *input);
  });
}

const char* glslang_shader_get_preprocessed_code(glslang_shader_t* shader) {
  attempt(shader, [&] {
    write_preprocessed_code(*shader);
    return true;
  });
  return shader->preprocessed ? shader->preprocessed->c_str() : "";
}

const char* glslang_shader_get_info_log(glslang_shader_t* shader) {
  return shader->shared->log.c_str();
}

const char* glslang_shader_get_info_debug_log(glslang_shader_t*) { return ""; }
