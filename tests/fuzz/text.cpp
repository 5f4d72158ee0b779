// Fuzzes the text back ends, with SPIR-V from anywhere or with source text. gliss's own front end
// judges the GLSL and the ESSL.
#include "gliss/text.h"

#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

#include "fuzz/finding.h"
#include "spirv/grammar.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

constexpr TextLanguage kFuzzedLanguages[] = {TextLanguage::Wgsl, TextLanguage::Glsl330,
                                             TextLanguage::Glsl450, TextLanguage::Essl300,
                                             TextLanguage::Essl320};

void judge(const TextResult& result, bool has_valid_input) {
  if (result.succeeded() == result.output.text.empty()) {
    report_finding("there must be either a text or an error");
  }
  for (const Diagnostic& diagnostic : result.diagnostics) {
    if (has_valid_input && diagnostic.message.starts_with("internal error")) {
      report_finding(diagnostic.message);
    }
  }
  if (!has_valid_input || !result.succeeded() || !version_of(result.output.mapping.language)) {
    return;
  }
  const CompileResult checked =
      compile({"translated", result.output.text},
              {.stage = result.output.stage, .dialect = Dialect::OpenGL, .syntax_only = true});
  for (const Diagnostic& diagnostic : checked.diagnostics) {
    if (diagnostic.severity == Severity::Error) {
      report_finding(diagnostic.message + " in\n" + result.output.text);
    }
  }
}

void fuzz_text(std::span<const uint8_t> bytes) {
  std::vector<uint32_t> words(bytes.size() / sizeof(uint32_t));
  if (!words.empty()) {
    std::memcpy(words.data(), bytes.data(), words.size() * sizeof(uint32_t));
  }
  const bool is_module = !words.empty() && words.front() == spirv::kMagicNumber;
  const bool is_valid = !is_module || validation_error(words).empty();
  const std::string_view source(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  for (const TextLanguage language : kFuzzedLanguages) {
    for (const OptimizationLevel level :
         {OptimizationLevel::None, OptimizationLevel::Performance}) {
      judge(is_module ? to_text(words, {.optimization = level}, {.language = language})
                      : to_text({"input", source},
                                {.fallback_stage = Stage::Fragment, .optimization = level},
                                {.language = language}),
            is_valid);
    }
  }
}

}  // namespace
}  // namespace gliss::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  gliss::test::fuzz_text({data, size});
  return 0;
}
