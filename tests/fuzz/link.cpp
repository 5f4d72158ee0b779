// Fuzzes linking. spirv-val judges each stage's module, with and without optimisation.
//
// An input is a letter for the dialect, and then its files. Each starts with a form feed and a
// letter for its stage. Letters count from 'a'.
#include "gliss/link.h"

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "fuzz/choices.h"
#include "fuzz/finding.h"
#include "gliss/render.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

constexpr char kFileMark = '\f';

std::vector<LinkInput> files_of(std::string_view input) {
  std::vector<LinkInput> files;
  for (size_t mark = input.find(kFileMark); mark < input.size() - 1;) {
    const size_t end = std::min(input.find(kFileMark, mark + 2), input.size());
    files.push_back({{"fuzz", input.substr(mark + 2, end - mark - 2)},
                     choice(input[mark + 1], Stage::Callable)});
    mark = end;
  }
  return files;
}

void fuzz_linker(std::string_view input) {
  CompileOptions options;
  options.dialect = choice(input.front(), Dialect::WebGL2);
  options.target.env = TargetEnv::Vulkan1_3;
  options.bindings.auto_bind = true;
  options.bindings.auto_map_locations = true;
  for (OptimizationLevel level : {OptimizationLevel::None, OptimizationLevel::Performance}) {
    options.optimization = level;
    const LinkResult result = link(files_of(input), options);
    render(result.diagnostics);
    if (!result.succeeded() || escapes_validation(input)) {
      return;
    }
    for (const LinkedStage& stage : result.stages) {
      if (const std::string error = validation_error(stage.words, {options.target});
          !error.empty()) {
        report_finding((level == OptimizationLevel::None ? "-O0: " : "-O: ") + error);
      }
    }
  }
}

}  // namespace
}  // namespace gliss::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  if (size != 0) {
    gliss::test::fuzz_linker({reinterpret_cast<const char*>(data), size});
  }
  return 0;
}
