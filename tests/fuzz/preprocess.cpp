// Fuzzes the preprocessor. Every `#include` gives the input again.
#include <cstdint>
#include <string>
#include <string_view>

#include "fuzz/finding.h"
#include "gliss/compile.h"
#include "gliss/render.h"

namespace gliss::test {
namespace {

class SelfIncluder : public Includer {
 public:
  explicit SelfIncluder(std::string_view text) : text_(text) {}

  IncludeResult include(const IncludeRequest& request) override {
    constexpr int kDeepest = 2;
    if (request.depth > kDeepest) {
      return {.error = "there is no such file"};
    }
    return {.resolved_name = std::string(request.name), .text = std::string(text_)};
  }

 private:
  std::string_view text_;
};

void fuzz_preprocessor(std::string_view text) {
  SelfIncluder includer(text);
  CompileOptions options;
  options.includer = &includer;
  const PreprocessResult result = preprocess({"fuzz.frag", text}, options);
  if (!result.succeeded() && (render(result.diagnostics).empty() || !result.text.empty())) {
    report_finding("a failure must give a message and no text");
  }
}

}  // namespace
}  // namespace gliss::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  gliss::test::fuzz_preprocessor({reinterpret_cast<const char*>(data), size});
  return 0;
}
