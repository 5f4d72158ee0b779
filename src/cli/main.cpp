// Chooses what to do by the program's name and its first argument.

#include <filesystem>
#include <new>
#include <span>
#include <string_view>
#include <system_error>
#include <vector>

#include "cli/commands.h"
#include "cli/files.h"
#include "cli/glslang/command.h"
#include "cli/jobs/command_words.h"
#include "cli/reporter.h"
#include "cli/run/run_command.h"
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

int dispatch(std::string_view program, std::span<const std::string_view> words) {
  FileCache files;
  const CommandWords expanded(words, "", files);
  Arguments arguments(expanded.words());
  if (program == "glslang") {
    return run_glslang(arguments, files);
  }
  const Subcommand* subcommand = program == "gliss" ? find_subcommand(arguments.peek()) : nullptr;
  if (subcommand != nullptr && subcommand->run != nullptr) {
    arguments.next();
    return subcommand->run(arguments);
  }
  // With each @FILE still in place, so that `--watch` can read it again.
  return run_command(program, words, files);
}

int run(std::span<const std::string_view> words) {
  system::prefer_huge_pages();
  system::prepare_streams();
  const Reporter reporter{program_of(words.empty() ? "" : words.front())};
  try {
    return dispatch(reporter.program, words.subspan(words.empty() ? 0 : 1));
  } catch (const CommandError& error) {
    print_error(reporter.describe_error(error.message));
  } catch (const std::system_error& error) {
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
