// What a command line with glslc's flags, and gliss's additions to them, asks for.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/file_includer.h"
#include "cli/flags.h"
#include "cli/jobs/request.h"
#include "cli/jobs/variants.h"
#include "gliss/options.h"
#include "gliss/text.h"

namespace gliss::cli {

// Of several, the one that stops earliest wins, which is the last here.
enum class Action : uint8_t { Link, Compile, Disassemble, Check, Preprocess, ListDependencies };

enum class ModuleFormat : uint8_t { Binary, CInitializer, Numbers };

// Printed in place of compiling anything.
enum class Listing : uint8_t { None, Help, Version, Limits, Extensions };

struct Input {
  std::string path;
  // From the last -fshader-stage before it.
  std::optional<Stage> stage;

  // What messages call it.
  std::string_view name() const { return path == "-" ? "<stdin>" : std::string_view(path); }
};

struct DependencyOptions {
  bool write_file = false;
  std::string file;
  std::string target;
};

struct CompileCommand {
  Listing listing = Listing::None;
  Action action = Action::Link;
  std::vector<Input> inputs;
  // Empty without -o.
  std::string output;
  std::optional<ModuleFormat> format;
  // If given, the output is a C header that defines this array.
  std::optional<std::string> array_name;
  // If given, the reflection is written too: there, or if that is empty, beside the output.
  std::optional<std::string> reflection_file;
  DependencyOptions dependencies;
  // Never null. The copies of a command that are made for its variants share it.
  std::shared_ptr<Variants> variants = std::make_shared<Variants>();
  IncludeSearch search;
  // All but the stage and the includer, which belong to each input.
  CompileOptions options;
  // For the language server: all but those that a flag turned off.
  OptionalWarnings wanted_warnings = OptionalWarnings::all();
  bool names_entry_point = false;
  // With --emit, the output is text in place of a module.
  bool emits_text = false;
  TextOptions text;
  bool time_report = false;
};

// Also sets the request's reporter and its options for running.
CompileCommand read_compile_flags(Arguments arguments, FileCache& files, Request& request);

// Fails unless the flags make sense together for compiling each input by itself.
void check_compile_command(const CompileCommand& command, const Reporter& reporter);

// For a subcommand that compiles, but has outputs of its own: fails if a flag asks for others, or
// for another action.
void refuse_output_flags(const CompileCommand& command, std::string_view subcommand, Action action);

// Fails if the file cannot be read.
const FileContents& read_input(const Input& input, FileCache& cache,
                               std::string_view working_folder = {});

// The options for one input, which will find its includes through `includer`.
CompileOptions options_for(const CompileCommand& command, const Input& input, Includer& includer);

std::string describe_compile_flags();

}  // namespace gliss::cli
