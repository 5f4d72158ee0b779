#include "cli/jobs/described_input.h"

#include <utility>

#include "cli/text_flags.h"
#include "gliss/assembly.h"

namespace gliss::cli {
namespace {

ReflectResult reflect_input(const CompileCommand& command, const Input& input,
                            std::string_view bytes, Includer& includer) {
  if (is_spirv_module(input, bytes)) {
    return reflect(words_of(bytes, input.name()), input.name());
  }
  if (!input.path.ends_with(".spvasm")) {
    return reflect({input.name(), bytes}, options_for(command, input, includer));
  }
  CompileResult assembled = assemble({input.name(), bytes}, command.options.target);
  if (!assembled.succeeded()) {
    return {std::move(assembled)};
  }
  ReflectResult result = reflect(assembled.words, input.name());
  result.words = std::move(assembled.words);
  return result;
}

}  // namespace

DescribedInput describe_input(const CompileCommand& command, const Input& input,
                              std::string_view bytes, Includer& includer, Goal goal) {
  if (goal == Goal::Reflection) {
    check_fits_c_header(command);
  }
  DescribedInput described;
  if (command.emits_text) {
    CompileCommand reflecting = command;
    reflecting.text.reflect = true;
    TextResult translated = translate_input(reflecting, input, bytes, includer);
    described.json = to_json(translated.output);
    described.text = std::move(translated.output.text);
    described.diagnostics = std::move(translated.diagnostics);
    described.included_files = std::move(translated.included_files);
  } else {
    described = {reflect_input(command, input, bytes, includer)};
    described.json = goal == Goal::Outputs ? to_json(described.reflection) : "";
  }
  return described;
}

}  // namespace gliss::cli
