// gliss [FLAGS] FILE...

#include <vector>

#include "cli/commands.h"
#include "cli/compile_flags.h"
#include "cli/job_pool.h"
#include "cli/option_values.h"
#include "gliss/names.h"

namespace gliss::cli {
namespace {

// The release of glslc whose behaviour the command follows under that name.
constexpr std::string_view kShadercVersion = "2026.3";

bool is_glslc(const CompileCommand& command) { return command.reporter.program == "glslc"; }

std::string help_text(const CompileCommand& command) {
  const std::string_view program = command.reporter.program;
  std::string text = gliss::format(
      "gliss compiles GLSL to SPIR-V.\n\n"
      "Usage: {0} [FLAGS] FILE...\n\n"
      "  {0} shader.frag -o shader.spv\n"
      "  {0} -O --target-env=vulkan1.3 -c -j0 shaders/*.comp\n\n"
      "A file's stage comes from -fshader-stage, else from '#pragma shader_stage', else from its\n"
      "extension. The file '-' is the standard input.\n",
      program);
  if (!is_glslc(command)) {
    text += "\nSubcommands, each with a --help of its own:\n";
    for (const Subcommand& subcommand : kSubcommands) {
      const std::string usage = gliss::format("gliss {} {}", subcommand.name, subcommand.operands);
      text += gliss::format("  {:29} {}\n", usage, subcommand.help);
    }
  }
  return text + describe_compile_flags();
}

std::string listing_text(const CompileCommand& command) {
  std::string text;
  switch (command.listing) {
    case Listing::Help:
      return help_text(command);
    case Listing::Version:
      if (is_glslc(command)) {
        return gliss::format("shaderc v{} compatible\ngliss {}\n\nTarget: SPIR-V 1.0\n",
                             kShadercVersion, library_version());
      }
      return gliss::format("gliss {}\n", library_version());
    case Listing::Limits:
      return list_limits(command.options.limits);
    case Listing::Extensions:
      for (const std::string_view name : supported_extensions()) {
        text.append(name).append("\n");
      }
      break;
    case Listing::None:
      break;
  }
  return text;
}

int run(Arguments arguments, const Reporter& reporter) {
  CompileCommand command{.reporter = reporter};
  try {
    read_compile_flags(arguments, command);
    if (command.listing != Listing::None) {
      print(listing_text(command));
      return 0;
    }
    check_compile_command(command);
    std::vector<Job> jobs;
    for (const Input& input : command.inputs) {
      jobs.push_back({&command, &input});
    }
    return run_jobs(jobs, command.threads) ? 0 : 1;
  } catch (const CommandError& error) {
    print_error(command.reporter.describe_error(error.message));
    return 1;
  }
}

}  // namespace

int run_compile(Arguments arguments) { return run(arguments, {}); }

int run_glslc(Arguments arguments) { return run(arguments, {"glslc", DiagnosticFormat::Glslc}); }

}  // namespace gliss::cli
