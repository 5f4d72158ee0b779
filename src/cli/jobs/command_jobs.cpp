#include "cli/jobs/command_jobs.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "cli/commands.h"
#include "cli/glslang/job.h"
#include "cli/jobs/command_words.h"

namespace gliss::cli {
namespace {

constexpr Choice<std::string_view> kPrograms[] = {{"gliss", "gliss"},
                                                  {"glslc", "glslc"},
                                                  {"glslang", "glslang"},
                                                  {"glslangValidator", "glslang"}};

// Empty for any other word. A list that was written on one system may be read on another, so both
// kinds of slash count.
std::string_view program_named(std::string_view word) {
  if (word.starts_with('-')) {
    return "";
  }
  std::string_view name = word.substr(word.find_last_of("/\\") + 1);
  name.remove_suffix(name.ends_with(".exe") ? 4 : 0);
  const auto* row = std::ranges::find(kPrograms, name, &Choice<std::string_view>::name);
  return row != std::end(kPrograms) ? row->value : "";
}

RequestReader choose_reader(std::string_view program, Arguments& arguments, bool is_listed) {
  if (program == "glslang") {
    return read_glslang_request;
  }
  const Subcommand* subcommand = program == "gliss" ? find_subcommand(arguments.peek()) : nullptr;
  if (subcommand == nullptr) {
    return read_compile_request;
  }
  if (subcommand->read == nullptr || (is_listed && subcommand->read == read_batch_request)) {
    fail("a batch can compile, link and reflect, but not run 'gliss {}'", subcommand->name);
  }
  arguments.next();
  return subcommand->read;
}

}  // namespace

bool names_a_compiler(std::string_view word) { return !program_named(word).empty(); }

void read_request(std::string_view program, std::span<const std::string_view> words,
                  FileCache& files, Request& request) {
  FileCache settings(&files);
  const CommandWords expanded(words, request.folder, settings);
  // A tool that asks for JSON must also get it for a mistake in an earlier flag.
  if (std::ranges::count(expanded.words(), "-fdiagnostics-format=json") != 0) {
    request.reporter.format = DiagnosticFormat::Json;
  }
  Arguments arguments(expanded.words());
  choose_reader(program, arguments, !request.origin.empty())(arguments, settings, request);

  Digest signature = digest_of(program, digest_of(request.folder));
  for (const std::string_view word : expanded.words()) {
    signature = digest_of(word, signature);
  }
  for (const std::string& path : settings.paths()) {
    signature = digest_of(settings.read(path).text, signature);
  }
  for (Job* job : request.own_jobs) {
    job->signature = signature++;
  }
}

Jobs jobs_of_command(std::span<const std::string> words, const std::string& folder,
                     FileCache& files, const std::string& origin) {
  const std::string_view program = words.empty() ? "" : program_named(words.front());
  const std::vector<std::string_view> arguments(words.begin() + (program.empty() ? 0 : 1),
                                                words.end());
  Request request{.folder = folder, .origin = origin};
  read_request(program.empty() ? "gliss" : program, arguments, files, request);
  const RunOptions& run = request.run;
  if (request.listing) {
    fail("a batch can only compile, and this command asks for information");
  }
  if (run.threads != 1) {
    fail("'-j' belongs to the whole batch, not to one of its commands");
  }
  if (run.updates || run.watches || !run.record.empty()) {
    fail("'--update' and '--watch' belong to the whole batch, not to one of its commands");
  }
  return std::move(request.jobs);
}

}  // namespace gliss::cli
