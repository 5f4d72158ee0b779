#include "compat/glslang_shared/program.h"

#include <algorithm>
#include <cstdio>
#include <iterator>

#include "compat/glslang_shared/log.h"
#include "gliss/assembly.h"

namespace gliss::compat {
namespace {

gliss::Program refused_program(std::string_view reason) {
  gliss::Program program;
  program.diagnostics.push_back({.message = std::string(reason)});
  return program;
}

// Plain OpenGL is only checked, and may have no form as a module.
bool needs_numbers(const std::shared_ptr<const Shader>& shader) {
  const BindingOptions& bindings = shader->options().bindings;
  return !shader->is_plain_opengl() &&
         (bindings.auto_bind || bindings.auto_map_locations || !bindings.bases.empty());
}

}  // namespace

ModuleRequest decode_request(const glslang_spv_options_t& wanted) {
  return {decode_output(wanted), wanted.validate, wanted.disassemble};
}

uint64_t Program::revision() const {
  uint64_t sum = shaders_.size();
  for (const std::shared_ptr<const Shader>& shader : shaders_) {
    sum += shader->revision();
  }
  return sum;
}

gliss::Program Program::link_shaders() const {
  if (const std::string_view refusal = refusal_of_messages(messages_); !refusal.empty()) {
    return refused_program(refusal);
  }
  std::vector<Unit> units;
  for (const std::shared_ptr<const Shader>& shader : shaders_) {
    if (!shader->refusal().empty()) {
      return refused_program(shader->refusal());
    }
    units.push_back(shader->unit(applies_shifts_));
  }
  // Only the link that joins the stages asks for an output behind each input.
  if ((messages_ & GLSLANG_MSG_VALIDATE_CROSS_STAGE_IO_BIT) != 0) {
    if (gliss::Program joined = link_units(units); !joined.succeeded()) {
      return joined;
    }
  }
  return link_units(units, {.separable = true,
                            .keep_uncalled = (messages_ & GLSLANG_MSG_KEEP_UNCALLED_BIT) != 0});
}

Result Program::link(int messages) {
  messages_ = messages;
  linked_ = link_shaders();
  linked_revision_ = revision();
  if ((messages & GLSLANG_MSG_SUPPRESS_WARNINGS_BIT) != 0) {
    std::erase_if(linked_.diagnostics,
                  [](const Diagnostic& each) { return each.severity != Severity::Error; });
  }
  log = library_log(linked_.diagnostics, messages);
  return {linked_.diagnostics};
}

void Program::follow_shaders() {
  if (linked_revision_ != revision()) {
    link(messages_);
  }
}

bool Program::log_failure(const Result& result) {
  if (!result.succeeded()) {
    log = library_log(result.diagnostics, messages_);
  }
  return !result.succeeded();
}

bool Program::map_io() {
  if (!linked_revision_) {
    log = error_line("the program has not been linked");
    return false;
  }
  const auto has_shifts = [](const std::shared_ptr<const Shader>& shader) {
    return !shader->options().bindings.bases.empty();
  };
  if (!std::exchange(applies_shifts_, true) && std::ranges::any_of(shaders_, has_shifts)) {
    linked_revision_.reset();
  }
  follow_shaders();
  // Numbers are given with the code, which the program keeps. This is the last step that can fail.
  return linked_.succeeded() && (std::ranges::none_of(shaders_, needs_numbers) ||
                                 !log_failure(to_spirv(linked_, linked_.stages.front())));
}

CompileResult Program::generate(Stage stage, const ModuleRequest& request) {
  const std::scoped_lock lock(mutex_);
  follow_shaders();
  CompileResult result;
  if (!linked_.succeeded()) {
    result.diagnostics = linked_.diagnostics;
    return result;
  }
  std::optional<OutputOptions> output = request.output;
  for (const std::shared_ptr<const Shader>& shader : shaders_) {
    if (output && output->source_name.empty() && shader->stage() == stage) {
      output->source_name = shader->source_file;
    }
  }
  result = to_spirv(linked_, stage, output);
  if (request.validates && result.succeeded()) {
    std::ranges::move(verify(result.words).diagnostics, std::back_inserter(result.diagnostics));
  }
  if (request.prints_assembly && result.succeeded()) {
    std::fputs(disassemble(result.words).text.c_str(), stdout);
  }
  log_failure(result);
  return result;
}

std::optional<Reflection> Program::reflect(Stage stage) {
  const std::scoped_lock lock(mutex_);
  follow_shaders();
  if (!linked_.succeeded()) {
    return std::nullopt;
  }
  ReflectResult result = gliss::reflect(linked_, stage, OutputOptions());
  return log_failure(result) ? std::nullopt : std::optional(std::move(result.reflection));
}

}  // namespace gliss::compat
