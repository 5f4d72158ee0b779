#include "cli/glslang/command.h"

#include <string>
#include <utility>

#include "base/limit_text.h"
#include "cli/glslang/flags.h"
#include "cli/glslang/run.h"
#include "cli/option_values.h"
#include "cli/reporter.h"
#include "compat/glslang_shared/log.h"
#include "gliss/names.h"
#include "glslang/build_info.h"

namespace gliss::cli {
namespace {

constexpr std::string_view kUsage = R"(Usage: glslang [FLAGS] FILE...

This is gliss, taking glslang's flags. Without -V or -G it only checks the files, by OpenGL's rules.
A file's stage comes from -S, or from a name like x.frag or x.frag.glsl. A .conf file sets limits.
)";

std::string listing_text(const GlslangCommand& command) {
  // Builds split this at its colons. 11 is the version of glslang's SPIR-V generator.
  std::string number = gliss::format("11:{}.{}.0\n", GLSLANG_VERSION_MAJOR, GLSLANG_VERSION_MINOR);
  switch (command.listing) {
    case GlslangListing::Version:
      return gliss::format("Glslang Version: {}This is gliss {}, taking glslang's flags.\n", number,
                           library_version());
    case GlslangListing::BareVersion:
      return number;
    case GlslangListing::Configuration:
      return list_limits(command.options.limits) + list_indexing_switches();
    case GlslangListing::Help:
    case GlslangListing::None:
      break;
  }
  return std::string(kUsage) + describe_glslang_flags();
}

void print_log_entry(const GlslangCommand& command, GlslangLogEntry entry) {
  const bool is_listed = command.links || !entry.diagnostics.empty() || command.inputs.size() > 1;
  std::string text;
  if (is_listed && !command.is_quiet && !command.only_preprocesses) {
    for (const std::string& name : entry.names) {
      text.append(name).append("\n");
    }
  }
  if (command.shows_absolute_paths) {
    compat::make_paths_absolute(entry.diagnostics);
  }
  const bool uses_error_stream = command.links || command.only_preprocesses;
  if (uses_error_stream && !entry.diagnostics.empty() && error_stream_is_terminal()) {
    text += Reporter().describe(entry.diagnostics);
  } else {
    const std::string_view name = command.links ? "" : std::string_view(entry.names.front());
    text += compat::glslang_log(entry.diagnostics, {name, command.shows_columns});
  }
  if (uses_error_stream) {
    print_error(text);
  } else {
    print(text);
  }
}

}  // namespace

int run_glslang(Arguments arguments, FileCache& files) {
  const GlslangCommand command = read_glslang_flags(arguments, files, "");
  if (command.listing != GlslangListing::None) {
    print(listing_text(command));
    return 0;
  }
  GlslangResult result = run_glslang_command(command, Goal::Outputs, files);
  for (GlslangLogEntry& entry : result.log) {
    if (!command.is_silent) {
      print_log_entry(command, std::move(entry));
    }
  }
  print(result.text);
  write_files(result.files);
  return static_cast<int>(result.status);
}

}  // namespace gliss::cli
