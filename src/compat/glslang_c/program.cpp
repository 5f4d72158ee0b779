// The program functions of glslang's C interface.

#include <algorithm>
#include <new>
#include <vector>

#include "compat/glslang_c/objects.h"
#include "compat/glslang_shared/log.h"
#include "gliss/compile.h"

namespace gliss::compat {
namespace {

// The shaders of one stage, and what linking them gave.
struct LinkedStage {
  std::vector<const ParsedShader*> shaders;
  CompileOptions options;
  std::vector<uint32_t> words;
};

class ReplayingIncluder final : public Includer {
 public:
  ReplayingIncluder(const LinkedStage& stage, std::string_view main_name)
      : stage_(stage), main_name_(main_name) {}

  IncludeResult include(const IncludeRequest& request) override {
    // The main file had no name when its includes were recorded.
    const std::string requester(
        request.depth == 1 && request.requester == main_name_ ? "" : request.requester);
    for (const ParsedShader* shader : stage_.shaders) {
      const auto found =
          shader->includes.find({requester, std::string(request.name), request.angled});
      if (found != shader->includes.end()) {
        return found->second;
      }
    }
    return {.error = "it was not included when the shader was parsed"};
  }

 private:
  const LinkedStage& stage_;
  std::string_view main_name_;
};

CompileResult compile_stage(const LinkedStage& stage, std::string_view name,
                            CompileOptions options) {
  ReplayingIncluder includer(stage, name);
  options.includer = &includer;
  // Parsing has logged them.
  options.warnings.suppress = true;
  std::vector<Source> sources;
  for (const ParsedShader* shader : stage.shaders) {
    sources.push_back({name, shader->text});
  }
  return compile(sources, options);
}

// Returns whether the options now differ from those that linking used.
bool apply(const glslang_spv_options_t& wanted, CompileOptions& options) {
  if (wanted.strip_debug_info) {
    options.strip_names = true;
  } else if (wanted.emit_nonsemantic_shader_debug_source) {
    options.debug_info = DebugInfo::NonSemanticWithSource;
  } else if (wanted.emit_nonsemantic_shader_debug_info) {
    options.debug_info = DebugInfo::NonSemantic;
  } else if (wanted.generate_debug_info) {
    options.debug_info = DebugInfo::Lines;
  }
  if (!wanted.disable_optimizer && wanted.optimize_size) {
    options.optimization = OptimizationLevel::Size;
  } else if (!wanted.disable_optimizer && wanted.optimize_performance) {
    options.optimization = OptimizationLevel::Performance;
  }
  return options.strip_names || options.debug_info != DebugInfo::None ||
         options.optimization != OptimizationLevel::None;
}

}  // namespace
}  // namespace gliss::compat

using namespace gliss;
using namespace gliss::compat;

struct glslang_program_s {
  std::vector<std::shared_ptr<const std::optional<ParsedShader>>> shaders;
  std::map<glslang_stage_t, std::string> source_names;
  std::map<Stage, LinkedStage> stages;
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
    stages.clear();
    log.clear();
    for (const auto& shader : shaders) {
      if (!*shader) {
        log = error_line("a shader of the program has not been parsed without errors");
        return false;
      }
      stages[*(*shader)->options.stage].shaders.push_back(&**shader);
    }
    for (auto& [stage, linked] : stages) {
      linked.options = linked.shaders.front()->options;
      if (const std::string_view refusal = apply_message_bits(message_bits, linked.options);
          !refusal.empty()) {
        log = error_line(refusal);
        return false;
      }
      CompileResult result = compile_stage(linked, "", linked.options);
      log += glslang_log(result.diagnostics, {});
      linked.words = std::move(result.words);
    }
    return log.empty();
  }

  void generate(glslang_stage_t stage, const glslang_spv_options_t& wanted) {
    words.clear();
    messages.clear();
    const std::optional<Stage> decoded = decode_stage(stage);
    const auto found = decoded ? stages.find(*decoded) : stages.end();
    if (!is_linked || ran_out_of_memory || found == stages.end()) {
      messages = error_line("the program has no linked shader of this stage");
      return;
    }
    if (wanted.compile_only || wanted.disassemble) {
      messages = error_line("the options 'compile_only' and 'disassemble' are not supported");
      return;
    }
    CompileOptions options = found->second.options;
    if (!apply(wanted, options)) {
      words = found->second.words;
      return;
    }
    CompileResult result = compile_stage(found->second, source_names[stage], options);
    messages = glslang_log(result.diagnostics, {});
    words = std::move(result.words);
  }
};

glslang_program_t* glslang_program_create() { return new (std::nothrow) glslang_program_t; }

void glslang_program_delete(glslang_program_t* program) { delete program; }

void glslang_program_add_shader(glslang_program_t* program, glslang_shader_t* shader) {
  program->attempt([&] { program->shaders.push_back(shader->parsed); });
}

int glslang_program_link(glslang_program_t* program, int messages) {
  program->attempt([&] { program->is_linked = program->link(messages); });
  return glslang_program_map_io(program);
}

// Linking has already assigned the bindings and locations.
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
