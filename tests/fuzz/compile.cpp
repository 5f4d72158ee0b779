// Fuzzes compilation in the dialect that the environment's GLISS_FUZZ_DIALECT names. spirv-val
// judges each module, with and without optimisation.
//
// An input is a line of three letters, for the stage, the target and the debug information, and
// then the source. Each letter counts from 'a'.
#include "gliss/compile.h"

#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>

#include "fuzz/choices.h"
#include "fuzz/finding.h"
#include "gliss/render.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

constexpr size_t kHeaderSize = 4;

Dialect chosen_dialect() {
  constexpr std::pair<std::string_view, Dialect> kDialects[] = {
      {"native", Dialect::Native}, {"relaxed", Dialect::Relaxed}, {"gl", Dialect::OpenGL},
      {"webgl1", Dialect::WebGL1}, {"webgl2", Dialect::WebGL2},
  };
  const char* chosen = std::getenv("GLISS_FUZZ_DIALECT");
  for (const auto& [name, dialect] : kDialects) {
    if (chosen != nullptr && name == chosen) {
      return dialect;
    }
  }
  report_finding("GLISS_FUZZ_DIALECT must be native, relaxed, gl, webgl1 or webgl2");
}

CompileOptions options_of(std::string_view header) {
  CompileOptions options;
  options.dialect = chosen_dialect();
  options.stage = choice(header[0], Stage::Callable);
  options.target.env = choice(header[1], TargetEnv::OpenGL4_5);
  options.debug_info = choice(header[2], DebugInfo::NonSemanticWithSource);
  options.bindings.auto_bind = true;
  options.bindings.auto_map_locations = true;
  options.warnings.enabled = OptionalWarnings::all();
  return options;
}

void fuzz_compiler(std::string_view input) {
  CompileOptions options = options_of(input);
  const Source source{"fuzz", input.substr(kHeaderSize)};
  for (OptimizationLevel level : {OptimizationLevel::None, OptimizationLevel::Performance}) {
    options.optimization = level;
    const CompileResult result = compile(source, options);
    render(result.diagnostics);
    if (!result.succeeded() || escapes_validation(source.text)) {
      return;
    }
    if (const std::string error = validation_error(result.words, {options.target});
        !error.empty()) {
      report_finding((level == OptimizationLevel::None ? "-O0: " : "-O: ") + error);
    }
  }
}

}  // namespace
}  // namespace gliss::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  if (size >= gliss::test::kHeaderSize) {
    gliss::test::fuzz_compiler({reinterpret_cast<const char*>(data), size});
  }
  return 0;
}
