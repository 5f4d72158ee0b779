// gliss reflect [FLAGS] FILE

#include "cli/commands.h"
#include "cli/compile_flags.h"
#include "cli/text_flags.h"
#include "gliss/reflect.h"

namespace gliss::cli {
namespace {

constexpr std::string_view kUsage =
    R"(Describes the inputs, outputs, resources and constants of a shader.

Usage: gliss reflect [FLAGS] FILE

FILE is a SPIR-V module, or GLSL that is compiled with the flags that 'gliss --help' lists. With
--emit, the JSON also says where the text has each resource.

)";

enum class Format : uint8_t { Json, CHeader };

constexpr Choice<Format> kFormats[] = {{"json", Format::Json}, {"c", Format::CHeader}};

struct State {
  Format format = Format::Json;
  std::optional<std::string> prefix;
};

constexpr Flag<State> kFlags[] = {
    {{"--format=", Form::Joined, "json|c", "Print JSON (default), or C structs for the blocks"},
     [](State& state, std::string_view name) { state.format = choose(kFormats, name, "format"); }},
    {{"--prefix=", Form::Joined, "TEXT", "Start the name of each C struct with TEXT"},
     [](State& state, std::string_view text) { state.prefix = text; }},
};

void refuse_source_flags(std::span<const std::string_view> words, const Input& input) {
  for (const std::string_view word : words) {
    if (word.size() > 1 && word.starts_with('-') && word != input.path && !word.starts_with("-o") &&
        !word.starts_with("-fdiagnostics-")) {
      fail("'{}' is for GLSL, but '{}' is a SPIR-V module", word, input.name());
    }
  }
}

std::string describe(const Reflection& reflection, const State& state) {
  if (state.format == Format::Json) {
    return to_json(reflection);
  }
  HeaderResult header = to_c_header(reflection, state.prefix.value_or(""));
  if (!header.error.empty()) {
    fail("{}", header.error);
  }
  return std::move(header.text);
}

}  // namespace

int run_reflect(Arguments arguments) {
  State state;
  CompileCommand command;
  const auto compile_words = take_flags<State>(arguments, kFlags, state);
  read_compile_flags(Arguments(compile_words), command);
  if (command.listing == Listing::Help) {
    print(std::string(kUsage) + describe_flags<State>(kFlags));
    return 0;
  }
  refuse_output_flags(command, "reflect");
  if (command.inputs.size() != 1) {
    fail("'gliss reflect' needs one file");
  }
  if (state.prefix && state.format != Format::CHeader) {
    fail("'--prefix' needs '--format=c'");
  }
  const Input& input = command.inputs.front();
  FileCache cache;
  FileIncluder includer(command.search, cache);
  const FileContents& file = read_input(input, cache);
  const std::string output = command.output.empty() ? "-" : command.output;
  if (command.emits_text) {
    command.text.reflect = true;
    const TextResult result = translate_input(command, input, file.text, includer);
    print_error(command.reporter.describe(result.diagnostics));
    if (result.succeeded()) {
      write_file(output, state.format == Format::Json ? to_json(result.output)
                                                      : describe(result.output.reflection, state));
    }
    return result.succeeded() ? 0 : 1;
  }
  if (is_spirv_module(input, file.text)) {
    refuse_source_flags(compile_words, input);
  }
  const ReflectResult result =
      is_spirv_module(input, file.text)
          ? reflect(words_of(file.text, input.name()), input.name())
          : reflect({input.name(), file.text}, options_for(command, input, includer));
  print_error(command.reporter.describe(result.diagnostics));
  if (!result.succeeded()) {
    return 1;
  }
  write_file(output, describe(result.reflection, state));
  return 0;
}

}  // namespace gliss::cli
