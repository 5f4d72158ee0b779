// The program functions of glslang's C interface.

#include "compat/glslang_shared/program.h"

#include <algorithm>
#include <map>
#include <new>
#include <utility>
#include <vector>

#include "compat/glslang_c/objects.h"
#include "compat/glslang_shared/log.h"

using namespace gliss::compat;

// gliss has one way to assign numbers, so these hold nothing.
struct glslang_mapper_s {};
struct glslang_resolver_s {};

struct glslang_program_s {
  Program shared{Program::Shifts::AtLink};
  std::map<glslang_stage_t, std::string> source_names;
  bool ran_out_of_memory = false;

  std::vector<uint32_t> words;
  std::string messages;

  // No exception may leave a C function.
  template <typename Step>
  void attempt(const Step& step) {
    try {
      step();
    } catch (const std::bad_alloc&) {
      ran_out_of_memory = true;
    }
  }

  void generate(glslang_stage_t stage, const glslang_spv_options_t& wanted) {
    words.clear();
    messages.clear();
    const std::optional<gliss::Stage> decoded = decode_stage(stage);
    if (!shared.is_linked() || ran_out_of_memory || !decoded) {
      messages = error_line("the program has no linked shader of this stage");
      return;
    }
    if (wanted.compile_only) {
      messages = error_line("the option 'compile_only' is not supported");
      return;
    }
    ModuleRequest request = decode_request(wanted);
    request.output->source_name = source_names[stage];
    gliss::CompileResult result = shared.generate(*decoded, request);
    messages = glslang_log(result.diagnostics, {});
    words = std::move(result.words);
  }
};

glslang_program_t* glslang_program_create() { return new (std::nothrow) glslang_program_t; }

void glslang_program_delete(glslang_program_t* program) { delete program; }

void glslang_program_add_shader(glslang_program_t* program, glslang_shader_t* shader) {
  program->attempt([&] { program->shared.add(shader->shared); });
}

int glslang_program_link(glslang_program_t* program, int messages) {
  program->attempt([&] { program->shared.link(messages); });
  return program->shared.is_linked() && !program->ran_out_of_memory ? 1 : 0;
}

int glslang_program_map_io(glslang_program_t* program) {
  bool is_mapped = false;
  program->attempt([&] { is_mapped = program->shared.map_io(); });
  return is_mapped && !program->ran_out_of_memory ? 1 : 0;
}

void glslang_program_set_source_file(glslang_program_t* program, glslang_stage_t stage,
                                     const char* name) {
  program->attempt([&] { program->source_names[stage] = name; });
}

// Debug information holds the text that was compiled, so there is nothing to add.
void glslang_program_add_source_text(glslang_program_t*, glslang_stage_t, const char*, size_t) {}

const char* glslang_program_get_info_log(glslang_program_t* program) {
  return program->ran_out_of_memory ? "ERROR: out of memory\n" : program->shared.log.c_str();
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

glslang_mapper_t* glslang_glsl_mapper_create() { return new (std::nothrow) glslang_mapper_t; }

void glslang_glsl_mapper_delete(glslang_mapper_t* mapper) { delete mapper; }

glslang_resolver_t* glslang_glsl_resolver_create(glslang_program_t*, glslang_stage_t) {
  return new (std::nothrow) glslang_resolver_t;
}

void glslang_glsl_resolver_delete(glslang_resolver_t* resolver) { delete resolver; }

int glslang_program_map_io_with_resolver_and_mapper(glslang_program_t* program, glslang_resolver_t*,
                                                    glslang_mapper_t*) {
  return glslang_program_map_io(program);
}
