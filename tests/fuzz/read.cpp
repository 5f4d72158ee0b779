// Fuzzes all that takes SPIR-V: the disassembler, reflection and the optimiser.
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "fuzz/finding.h"
#include "gliss/assembly.h"
#include "gliss/optimize.h"
#include "gliss/reflect.h"

namespace gliss::test {
namespace {

void fuzz_reader(std::span<const uint32_t> words) {
  disassemble(words);
  if (const ReflectResult reflected = reflect(words); reflected.succeeded()) {
    to_json(reflected.reflection);
    to_c_header(reflected.reflection);
  }
  for (const bool makes_safe : {false, true}) {
    const OptimizeResult result =
        optimize(words, {.clamp_indices = makes_safe, .zero_initialize = makes_safe});
    if (result.succeeded() == result.words.empty()) {
      report_finding("there must be either a module or an error");
    }
  }
}

}  // namespace
}  // namespace gliss::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  std::vector<uint32_t> words(size / sizeof(uint32_t));
  if (!words.empty()) {
    std::memcpy(words.data(), data, words.size() * sizeof(uint32_t));
    gliss::test::fuzz_reader(words);
  }
  return 0;
}
