// The program functions of glslang's C interface.

#include "gliss/program.h"

#include <algorithm>
#include <map>
#include <new>
#include <vector>

#include "compat/glslang_c/objects.h"
#include "compat/glslang_shared/log.h"

namespace gliss::compat {
namespace {

OutputOptions decode_output(const glslang_spv_options_t& wanted) {
  OutputOptions output;
  if (wanted.strip_debug_info) {
    output.strip_names = true;
  } else if (wanted.emit_nonsemantic_shader_debug_source) {
    output.debug_info = DebugInfo::NonSemanticWithSource;
  } else if (wanted.emit_nonsemantic_shader_debug_info) {
    output.debug_info = DebugInfo::NonSemantic;
  } else if (wanted.generate_debug_info) {
    output.debug_info = DebugInfo::Lines;
  }
  if (!wanted.disable_optimizer && wanted.optimize_size) {
    output.optimization = OptimizationLevel::Size;
  } else if (!wanted.disable_optimizer && wanted.optimize_performance) {
    output.optimization = OptimizationLevel::Performance;
  }
  return output;
}

}  // namespace
}  // namespace gliss::compat

using namespace gliss;
using namespace gliss::compat;

struct glslang_program_s {
  std::vector<std::shared_ptr<const Unit>> shaders;
  std::map<glslang_stage_t, std::string> source_names;
  Program linked;
  bool is_linked = false;
  bool ran_out_of_memory = false;
  std::string log;

  std::vector<uint32_t> words;
  std::string messages;

  template <typename Step>
  void attempt(const Step& step) {
    try {
      step();
    } catch (const std::bad_alloc&) {
      ran_out_of_memory = true;
    }
  }

  bool link(int message_bits) {
    CompileOptions asked;
    if (const std::string_view refusal = apply_message_bits(message_bits, asked);
        !refusal.empty()) {
      log = error_line(refusal);
      return false;
    }
    std::vector<Unit> units;
    for (const std::shared_ptr<const Unit>& shader : shaders) {
      units.push_back(*shader);
    }
    linked = link_units(units, {.separable = true, .keep_uncalled = asked.keep_uncalled});
    log = glslang_log(linked.diagnostics, {});
    return linked.succeeded();
  }

  void generate(glslang_stage_t stage, const glslang_spv_options_t& wanted) {
    words.clear();
    messages.clear();
    const std::optional<Stage> decoded = decode_stage(stage);
    if (!is_linked || ran_out_of_memory || !decoded) {
      messages = error_line("the program has no linked shader of this stage");
      return;
    }
    if (wanted.compile_only || wanted.disassemble) {
      messages = error_line("the options 'compile_only' and 'disassemble' are not supported");
      return;
    }
    OutputOptions output = decode_output(wanted);
    output.source_name = source_names[stage];
    CompileResult result = to_spirv(linked, *decoded, output);
    messages = glslang_log(result.diagnostics, {});
    words = std::move(result.words);
  }
};

glslang_program_t* glslang_program_create() { return new (std::nothrow) glslang_program_t; }

void glslang_program_delete(glslang_program_t* program) { delete program; }

void glslang_program_add_shader(glslang_program_t* program, glslang_shader_t* shader) {
  program->attempt([&] { program->shaders.push_back(shader->unit); });
}

int glslang_program_link(glslang_program_t* program, int messages) {
  program->attempt([&] { program->is_linked = program->link(messages); });
  return glslang_program_map_io(program);
}

// Bindings and locations are assigned when the first module is made.
int glslang_program_map_io(glslang_program_t* program) {
  return program->is_linked && !program->ran_out_of_memory ? 1 : 0;
}

void glslang_program_set_source_file(glslang_program_t* program, glslang_stage_t stage,
                                     const char* name) {
  program->attempt([&] { program->source_names[stage] = name; });
}

// Debug information holds the text that was compiled, so there is nothing to add.
void glslang_program_add_source_text(glslang_program_t*, glslang_stage_t, const char*, size_t) {}

const char* glslang_program_get_info_log(glslang_program_t* program) {
  return program->ran_out_of_memory ? "ERROR: out of memory\n" : program->log.c_str();
}

const char* glslang_program_get_info_debug_log(glslang_program_t*) { return ""; }

void glslang_program_SPIRV_generate(glslang_program_t* program, glslang_stage_t stage) {
  glslang_program_SPIRV_generate_with_options(program, stage, nullptr);
}

void glslang_program_SPIRV_generate_with_options(glslang_program_t* program, glslang_stage_t stage,
                                                 glslang_spv_options_t* options) {
  program->attempt(
      [&] { program->generate(stage, options != nullptr ? *options : glslang_spv_options_t{}); });
}

size_t glslang_program_SPIRV_get_size(glslang_program_t* program) { return program->words.size(); }

void glslang_program_SPIRV_get(glslang_program_t* program, unsigned int* words) {
  std::copy(program->words.begin(), program->words.end(), words);
}

unsigned int* glslang_program_SPIRV_get_ptr(glslang_program_t* program) {
  return program->words.data();
}

const char* glslang_program_SPIRV_get_messages(glslang_program_t* program) {
  return program->messages.empty() ? nullptr : program->messages.c_str();
}

glslang_mapper_t* glslang_glsl_mapper_create() { return nullptr; }

void glslang_glsl_mapper_delete(glslang_mapper_t*) {}

glslang_resolver_t* glslang_glsl_resolver_create(glslang_program_t*, glslang_stage_t) {
  return nullptr;
}

void glslang_glsl_resolver_delete(glslang_resolver_t*) {}

int glslang_program_map_io_with_resolver_and_mapper(glslang_program_t* program, glslang_resolver_t*,
                                                    glslang_mapper_t*) {
  program->attempt([&] { program->log += error_line("mappers and resolvers are not supported"); });
  return 0;
}
