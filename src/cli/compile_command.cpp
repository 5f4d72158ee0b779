// gliss [FLAGS] FILE...

#include <memory>
#include <utility>

#include "cli/commands.h"
#include "cli/compile_flags.h"
#include "cli/jobs/compile_job.h"
#include "cli/option_values.h"
#include "gliss/names.h"

namespace gliss::cli {
namespace {

// The release of glslc whose behaviour the command follows under that name.
constexpr std::string_view kShadercVersion = "2026.3";

std::string help_text(std::string_view program) {
  std::string text = gliss::format(
      "gliss compiles GLSL to SPIR-V.\n\n"
      "Usage: {0} [FLAGS] FILE...\n\n"
      "  {0} shader.frag -o shader.spv\n"
      "  {0} -O --target-env=vulkan1.3 -c -j0 shaders/*.comp\n\n"
      "A file's stage comes from -fshader-stage, else from '#pragma shader_stage', else from its\n"
      "extension. The file '-' is the standard input. @FILE stands for the words in FILE.\n",
      program);
  if (program != "glslc") {
    text += "\nSubcommands, each with a --help of its own:\n";
    for (const Subcommand& subcommand : kSubcommands) {
      const std::string usage = gliss::format("gliss {} {}", subcommand.name, subcommand.operands);
      text += gliss::format("  {:29} {}\n", usage, subcommand.help);
    }
  }
  return text + describe_compile_flags();
}

std::string listing_text(const CompileCommand& command, std::string_view program) {
  std::string text;
  switch (command.listing) {
    case Listing::Help:
      return help_text(program);
    case Listing::Version:
      if (program == "glslc") {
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

}  // namespace

void read_compile_request(Arguments arguments, FileCache& files, Request& request) {
  const auto command =
      std::make_shared<CompileCommand>(read_compile_flags(arguments, files, request));
  if (command->listing != Listing::None) {
    request.listing = listing_text(*command, request.reporter.program);
    return;
  }
  check_compile_command(*command, request.reporter);
  for (Input& input : std::exchange(command->inputs, {})) {
    request.add(std::make_shared<CompileJob>(command, std::move(input)));
  }
}

}  // namespace gliss::cli
