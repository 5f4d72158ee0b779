// One input together with its reflection, whatever kind of file it is.
#pragma once

#include <string>
#include <string_view>

#include "cli/compile_flags.h"
#include "gliss/reflect.h"

namespace gliss::cli {

// From source text or assembly it has the module, and with --emit the text.
struct DescribedInput : ReflectResult {
  std::string text;
  // For Goal::Outputs. With --emit, this also says where the text has each resource.
  std::string json;
};

DescribedInput describe_input(const CompileCommand& command, const Input& input,
                              std::string_view bytes, Includer& includer, Goal goal);

}  // namespace gliss::cli
