// gliss reflect [FLAGS] FILE...

#include <algorithm>
#include <memory>
#include <utility>

#include "cli/commands.h"
#include "cli/compile_flags.h"
#include "cli/jobs/header_job.h"
#include "cli/jobs/job_list.h"
#include "cli/jobs/reflect_job.h"
#include "cli/text_outputs.h"

namespace gliss::cli {
namespace {

constexpr std::string_view kUsage =
    R"(Describes the inputs, outputs, resources and constants of shaders.

Usage: gliss reflect [FLAGS] FILE
       gliss reflect --format=c [FLAGS] FILE...

FILE is a SPIR-V module, or GLSL that is compiled with the flags that 'gliss --help' lists. With
--emit, the JSON also says where the text has each resource. One C header takes many shaders.

)";

enum class Format : uint8_t { Json, CHeader };

constexpr Choice<Format> kFormats[] = {{"json", Format::Json}, {"c", Format::CHeader}};

struct State {
  Format format = Format::Json;
  std::optional<std::string> prefix;
  std::optional<std::string> job_list;
};

constexpr Flag<State> kFlags[] = {
    {{"--format=", Form::Joined, "json|c", "Print JSON (default), or a header for C and C++"},
     [](State& state, std::string_view name) { state.format = choose(kFormats, name, "format"); }},
    {{"--prefix=", Form::Joined, "TEXT", "Start each name in the header with TEXT"},
     [](State& state, std::string_view text) { state.prefix = text; }},
    {{"--jobs=", Form::Joined, "JOBS", "Take the header's shaders from a list for 'gliss batch'"},
     [](State& state, std::string_view path) { state.job_list = path; }},
};

// The first flag that says how to compile, as opposed to what to write or how to run.
std::string first_source_flag(std::span<const std::string_view> words) {
  constexpr std::string_view kOthers[] = {"-o",       "-M",        "-j",     "-fdiagnostics-",
                                          "--update", "--record=", "--watch"};
  for (const std::string_view word : words) {
    const auto starts_word = [&](std::string_view start) { return word.starts_with(start); };
    if (word.size() > 1 && word.starts_with('-') && std::ranges::none_of(kOthers, starts_word)) {
      return std::string(word);
    }
  }
  return "";
}

void check_reflect_command(const CompileCommand& command, const State& state) {
  refuse_output_flags(command, "reflect", Action::Link);
  if (command.dependencies.write_file && !names_a_file(command.output)) {
    fail("'-MD' needs '-o FILE', to be the rule's target");
  }
  if (state.format == Format::Json) {
    if (state.prefix || state.job_list) {
      fail("'--prefix' and '--jobs' need '--format=c'");
    }
    if (command.inputs.size() != 1) {
      fail("'gliss reflect' needs one file, or '--format=c' for several");
    }
    check_has_each_macro(*command.variants, command.output);
    return;
  }
  if (command.inputs.empty() == !state.job_list) {
    fail("'gliss reflect --format=c' needs either files or '--jobs'");
  }
  for (const VariedMacro& macro : command.variants->macros()) {
    const DependencyOptions& rule = command.dependencies;
    if (macro.is_in(command.output) || macro.is_in(rule.file) || macro.is_in(rule.target)) {
      fail("one header describes all variants, so its paths cannot have {{{}}}", macro.name);
    }
  }
}

HeaderOptions header_options(const CompileCommand& command, const State& state) {
  const std::string& folder = command.search.working_folder;
  HeaderOptions options{.output = path_from(folder, command.output),
                        .prefix = state.prefix.value_or(""),
                        .job_list = state.job_list};
  if (const DependencyOptions& rule = command.dependencies; rule.write_file) {
    options.depfile = {path_from(folder, rule.file),
                       {rule.target.empty() ? escape_for_make(command.output) : rule.target}};
  }
  return options;
}

Jobs read_listed_jobs(const std::string& path, const std::string& source_flag, FileCache& files,
                      const Request& request) {
  if (!request.origin.empty()) {
    fail("a command in a list cannot use '--jobs'");
  }
  if (!source_flag.empty()) {
    fail("'{}' cannot be used with '--jobs', whose commands have their own flags", source_flag);
  }
  Jobs jobs = read_all_jobs(path, files);
  if (jobs.empty()) {
    fail("'{}' has no jobs", path);
  }
  return jobs;
}

}  // namespace

void read_reflect_request(Arguments arguments, FileCache& files, Request& request) {
  State state;
  const auto compile_words = take_flags<State>(arguments, kFlags, state);
  const auto command = std::make_shared<CompileCommand>(
      read_compile_flags(Arguments(compile_words), files, request));
  if (command->listing == Listing::Help) {
    request.listing = std::string(kUsage) + describe_flags<State>(kFlags);
    return;
  }
  if (command->output.empty()) {
    command->output = "-";
  }
  check_reflect_command(*command, state);
  if (DependencyOptions& rule = command->dependencies; rule.write_file && rule.file.empty()) {
    rule.file = command->output + ".d";
  }
  const std::string source_flag = first_source_flag(compile_words);
  Jobs shaders =
      state.job_list ? read_listed_jobs(*state.job_list, source_flag, files, request) : Jobs();
  for (Input& input : std::exchange(command->inputs, {})) {
    // A module can be translated, and that has its own check of the flags.
    const auto job = std::make_shared<ReflectJob>(command, std::move(input),
                                                  command->emits_text ? "" : source_flag);
    if (state.format == Format::Json) {
      request.add(job);
      return;
    }
    shaders.push_back(job);
  }
  request.add(std::make_shared<HeaderJob>(std::move(shaders), header_options(*command, state)));
}

}  // namespace gliss::cli
