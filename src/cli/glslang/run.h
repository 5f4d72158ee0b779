// Does what a command with glslang's flags asks for, but prints and writes nothing.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cli/glslang/flags.h"
#include "cli/jobs/job.h"

namespace gliss::cli {

struct GlslangLogEntry {
  // The files that were read together. Empty for what the link says.
  std::vector<std::string> names;
  std::vector<Diagnostic> diagnostics;
};

struct GlslangResult {
  // The values are glslang's exit statuses.
  enum class Status : uint8_t { Success = 0, CompileError = 2, LinkError = 3 };

  Status status = Status::Success;
  std::vector<GlslangLogEntry> log;
  // Preprocessed text or assembly, for the standard output.
  std::string text;
  std::vector<OutputFile> files;
  // These two are for Goal::Reflection.
  std::vector<HeaderShader> shaders;
  std::vector<std::string> dependencies;
};

// Throws CommandError if an input cannot be read, or has no stage.
GlslangResult run_glslang_command(const GlslangCommand& command, Goal goal, FileCache& files);

}  // namespace gliss::cli
