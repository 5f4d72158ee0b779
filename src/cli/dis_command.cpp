// gliss dis [-o FILE] MODULE

#include <vector>

#include "cli/commands.h"
#include "cli/compile_flags.h"
#include "cli/files.h"
#include "cli/reporter.h"
#include "gliss/assembly.h"

namespace gliss::cli {
namespace {

constexpr std::string_view kUsage = R"(Prints a SPIR-V module as the text that spirv-as reads.

Usage: gliss dis [FLAGS] MODULE

)";

struct State {
  std::string output = "-";
  bool wants_help = false;
};

constexpr Flag<State> kFlags[] = {
    {{"-o", Form::Either, "FILE", "Write to FILE in place of the standard output"},
     [](State& state, std::string_view path) { state.output = path; }},
    {{"-h --help", Form::Switch, "", "Print this text"},
     [](State& state, std::string_view) { state.wants_help = true; }},
};

}  // namespace

int run_dis(Arguments arguments) {
  State state;
  std::vector<Input> inputs;
  read_flags<State>(arguments, kFlags, state,
                    [&](std::string_view path) { inputs.push_back({std::string(path)}); });
  if (state.wants_help) {
    print(std::string(kUsage) + describe_flags<State>(kFlags));
    return 0;
  }
  if (inputs.size() != 1) {
    fail("'gliss dis' needs one module");
  }
  FileCache cache;
  const FileContents& file = read_input(inputs[0], cache);
  const DisassembleResult result =
      disassemble(words_of(file.text, inputs[0].name()), inputs[0].name());
  print_error(Reporter{}.describe(result.diagnostics));
  if (!result.succeeded()) {
    return 1;
  }
  write_file(state.output, result.text);
  return 0;
}

}  // namespace gliss::cli
