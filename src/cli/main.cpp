// Chooses what to do by the program's name and its first argument.

#include <filesystem>
#include <new>
#include <string_view>
#include <vector>

#include "cli/commands.h"
#include "cli/files.h"
#include "cli/glslang/command.h"
#include "cli/reporter.h"
#include "cli/system/files.h"
#include "cli/system/heap.h"

namespace gliss::cli {
namespace {

// A prefix, so that "glslc.exe" and "glslangValidator" count.
std::string_view program_of(std::string_view path) {
  const std::string name = std::filesystem::path(path).filename().string();
  for (const std::string_view program : {"glslc", "glslang"}) {
    if (name.starts_with(program)) {
      return program;
    }
  }
  return "gliss";
}

int dispatch(std::string_view program, Arguments arguments) {
  if (program == "glslc") {
    return run_glslc(arguments);
  }
  if (program == "glslang") {
    return run_glslang(arguments);
  }
  for (const Subcommand& subcommand : kSubcommands) {
    if (arguments.peek() == subcommand.name) {
      arguments.next();
      return subcommand.run(arguments);
    }
  }
  return run_compile(arguments);
}

int run(std::span<const std::string_view> words) {
  system::prefer_huge_pages();
  system::prepare_streams();
  Arguments arguments(words);
  const Reporter reporter{program_of(arguments.empty() ? "" : arguments.next())};
  try {
    return dispatch(reporter.program, arguments);
  } catch (const CommandError& error) {
    print_error(reporter.describe_error(error.message));
  } catch (const std::filesystem::filesystem_error& error) {
    print_error(reporter.describe_error(error.what()));
  } catch (const std::bad_alloc&) {
    print_error(reporter.describe_error("out of memory"));
  }
  return 1;
}

}  // namespace
}  // namespace gliss::cli

int main(int argc, char** argv) {
  return gliss::cli::run(std::vector<std::string_view>(argv, argv + argc));
}
