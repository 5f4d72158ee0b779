// gliss link [FLAGS] FILE... -o FOLDER

#include <vector>

#include "cli/commands.h"
#include "cli/compile_flags.h"
#include "gliss/link.h"
#include "gliss/names.h"

namespace gliss::cli {
namespace {

constexpr std::string_view kUsage =
    R"(Compiles the stages of a program together, so that their locations and bindings agree.

Usage: gliss link [FLAGS] FILE... -o FOLDER

  gliss link --dialect=gl sky.vert sky.frag noise.frag -o sky

For each stage, FOLDER gets a module such as frag.spv and its reflection, frag.json. Several files
of one stage become one module. The flags are those that 'gliss --help' lists. With -fsyntax-only,
the stages are only checked against each other.
)";

void write_stages(const std::string& folder, const std::vector<LinkedStage>& stages) {
  std::vector<OutputFile> outputs;
  for (const LinkedStage& stage : stages) {
    const std::string stem = path_from(folder, stage_extension(stage.stage));
    outputs.push_back({stem + ".spv", std::string(bytes_of(stage.words))});
    outputs.push_back({stem + ".json", to_json(stage.reflection)});
  }
  make_folder(folder);
  write_all_or_none(outputs);
}

}  // namespace

int run_link(Arguments arguments) {
  CompileCommand command;
  read_compile_flags(arguments, command);
  if (command.listing == Listing::Help) {
    print(kUsage);
    return 0;
  }
  const bool only_checks = command.action == Action::Check;
  command.action = only_checks ? Action::Link : command.action;
  refuse_output_flags(command, "link");
  if (command.inputs.empty()) {
    fail("no input files ('gliss link --help' shows how to use it)");
  }
  if (!only_checks && (command.output.empty() || command.output == "-")) {
    fail("'gliss link' needs '-o FOLDER'");
  }
  FileCache cache;
  std::vector<LinkInput> inputs;
  for (const Input& input : command.inputs) {
    inputs.push_back({{input.name(), read_input(input, cache).text}, input.stage});
  }
  FileIncluder includer(command.search, cache);
  command.options.includer = &includer;
  const LinkResult result = link(inputs, command.options);
  print_error(command.reporter.describe(result.diagnostics));
  if (result.succeeded() && !only_checks) {
    write_stages(command.output, result.stages);
  }
  return result.succeeded() ? 0 : 1;
}

}  // namespace gliss::cli
