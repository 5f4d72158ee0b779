// gliss opt [FLAGS] MODULE -o FILE

#include <string>
#include <vector>

#include "cli/commands.h"
#include "cli/compile_flags.h"
#include "cli/files.h"
#include "cli/print_after.h"
#include "cli/reporter.h"
#include "cli/text_flags.h"
#include "gliss/optimize.h"

namespace gliss::cli {
namespace {

constexpr std::string_view kUsage = R"(Optimises a SPIR-V module from any producer.

Usage: gliss opt [FLAGS] MODULE -o FILE

)";

struct State {
  Arguments& arguments;
  OptimizeOptions options;
  std::string output;
  bool wants_help = false;
};

template <OptimizationLevel kLevel>
void set_level(State& state, std::string_view /*value*/) {
  state.options.optimization = kLevel;
}

template <bool OptimizeOptions::* kOption>
void turn_on(State& state, std::string_view /*value*/) {
  state.options.*kOption = true;
}

void add_specialization(State& state, std::string_view assignment) {
  state.options.specializations.push_back(read_specialization(state.arguments, assignment));
}

void set_entry_point(State& state, std::string_view name) {
  if (name.empty()) {
    fail("'--entry' needs a name");
  }
  if (!state.options.entry_point.empty() && state.options.entry_point != name) {
    fail("'--entry' takes one name, but got '{}' and '{}'", state.options.entry_point, name);
  }
  state.options.entry_point = name;
}

// clang-format off
constexpr Flag<State> kFlags[] = {
    {{"-o", Form::Either, "FILE", "Write to FILE, or with '-' to the standard output"},
     [](State& state, std::string_view path) { state.output = path; }},
    {{"-O", Form::Switch, "", "Optimise for speed (default)"}, set_level<OptimizationLevel::Performance>},
    {{"-Os", Form::Switch, "", "Optimise for size"}, set_level<OptimizationLevel::Size>},
    {{"-O0", Form::Switch, "", "Make only the changes that other flags ask for"}, set_level<OptimizationLevel::None>},
    {{"--specialize", Form::Separate, "ID=VALUE", "Make a specialisation constant a plain one"}, add_specialization},
    {{"--specialize=", Form::Joined, "", ""}, add_specialization},
    {{"--entry", Form::Separate, "NAME", "Keep only this entry point"}, set_entry_point},
    {{"--entry=", Form::Joined, "", ""}, set_entry_point},
    {{"--strip", Form::Switch, "", "Leave out names and debug information"}, turn_on<&OptimizeOptions::strip_debug_info>},
    {{"--preserve-bindings", Form::Switch, "", "Keep unused resources"}, turn_on<&OptimizeOptions::preserve_bindings>},
    {{"-fclamp-indices", Form::Switch, "", "Clamp dynamic indices into their array, vector or matrix"}, turn_on<&OptimizeOptions::clamp_indices>},
    {{"-fzero-initialize", Form::Switch, "", "Zero locals, globals and outputs"}, turn_on<&OptimizeOptions::zero_initialize>},
    {{"--print-after=", Form::Joined, "PASS", "Print the module after that pass of the compiler, or after each with 'all'"},
     [](State& state, std::string_view pass) { state.options.trace = print_after(pass); }},
    {{"-h --help", Form::Switch, "", "Print this text"},
     [](State& state, std::string_view) { state.wants_help = true; }},
};
// clang-format on

}  // namespace

int run_opt(Arguments arguments) {
  State state{arguments};
  std::vector<Input> inputs;
  read_flags<State>(arguments, kFlags, state,
                    [&](std::string_view path) { inputs.push_back({std::string(path)}); });
  if (state.wants_help) {
    print(std::string(kUsage) + describe_flags<State>(kFlags));
    return 0;
  }
  if (inputs.size() != 1 || state.output.empty()) {
    fail("'gliss opt' needs one module, and '-o FILE'");
  }
  FileCache cache;
  const FileContents& file = read_input(inputs[0], cache);
  const OptimizeResult result =
      optimize(words_of(file.text, inputs[0].name()), state.options, inputs[0].name());
  print_error(Reporter{}.describe(result.diagnostics));
  if (!result.succeeded()) {
    return 1;
  }
  write_over(state.output, bytes_of(result.words), file);
  return 0;
}

}  // namespace gliss::cli
