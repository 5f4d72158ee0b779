// What a command line with glslang's flags asks for.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/file_includer.h"
#include "cli/flags.h"
#include "gliss/options.h"

namespace gliss::cli {

enum class GlslangListing : uint8_t { None, Help, Version, BareVersion, Configuration };

// The descriptor set of resources without one.
struct DefaultSet {
  std::optional<Stage> stage;
  uint32_t set = 0;
};

struct GlslangCommand {
  GlslangListing listing = GlslangListing::None;
  std::vector<std::string> inputs;
  bool reads_stdin = false;
  std::optional<Stage> stage;

  bool generates_spirv = false;
  bool links = false;
  bool only_preprocesses = false;

  std::string output;
  std::string depfile;
  std::optional<std::string> array_name;
  bool writes_hex = false;
  bool disassembles = false;
  bool validates = false;

  bool is_quiet = false;
  bool is_silent = false;
  bool shows_columns = false;
  bool shows_absolute_paths = false;

  IncludeSearch search;
  std::vector<DefaultSet> default_sets;
  CompileOptions options;

  // The inputs, or "-" for the standard input.
  std::vector<std::string> sources() const;
  // Fails if neither -S nor the name tells.
  Stage stage_of(std::string_view path) const;
  CompileOptions options_for(Stage source_stage) const;
  std::string output_of(Stage module_stage) const;
};

// Paths start from `folder`, which is empty for the working directory.
GlslangCommand read_glslang_flags(Arguments arguments, FileCache& files, const std::string& folder);

std::string describe_glslang_flags();

}  // namespace gliss::cli
