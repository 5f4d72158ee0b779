#include "harness/on_opengl.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include <gtest/gtest.h>

#include "base/format.h"
#include "support/opengl.h"

namespace gliss::test {
namespace {

// The oldest and a recent version of each language, between which most of the differences lie.
constexpr TextLanguage kTriedLanguages[] = {TextLanguage::Glsl330, TextLanguage::Glsl450,
                                            TextLanguage::Essl300, TextLanguage::Essl320};

// The two drivers may round differently. A small integer is far smaller than any float of a test.
bool is_same(uint32_t expected_bits, uint32_t actual_bits) {
  const auto expected = std::bit_cast<float>(expected_bits);
  const auto actual = std::bit_cast<float>(actual_bits);
  const bool is_float = std::abs(expected) > 1e-10F && std::abs(expected) < 1e10F;
  const bool are_zeros = (expected_bits | actual_bits) << 1 == 0;
  return expected_bits == actual_bits || are_zeros ||
         (is_float && std::abs(expected - actual) <= 1e-5F * std::max(1.0F, std::abs(expected)));
}

std::string differences(const RunResult& expected, const RunResult& actual) {
  std::string text;
  for (size_t index = 0; index < expected.words.size(); ++index) {
    if (!is_same(expected.words[index], actual.words[index])) {
      text += format("word {} is {:#x}, not {:#x}\n", index, actual.words[index],
                     expected.words[index]);
    }
  }
  for (size_t index = 0; index < 4 * expected.pixels.size(); ++index) {
    const float wanted = expected.pixels[index / 4][index % 4];
    const float drawn = actual.pixels[index / 4][index % 4];
    if (!is_same(std::bit_cast<uint32_t>(wanted), std::bit_cast<uint32_t>(drawn))) {
      text +=
          format("component {} of pixel {} is {}, not {}\n", index % 4, index / 4, drawn, wanted);
    }
  }
  return text;
}

}  // namespace

void expect_same_on_opengl(const RunRequest& request, const RunResult& expected,
                           std::span<const TextLanguage> required, bool tries_all) {
  std::vector<TextLanguage> languages(required.begin(), required.end());
  if (tries_all && required.empty()) {
    languages.assign(std::begin(kTriedLanguages), std::end(kTriedLanguages));
  }
  std::vector<TextProgram> programs;
  for (const TextLanguage language : languages) {
    TextProgram program;
    if (const TextResult result = translate_modules(request, language, program);
        result.succeeded()) {
      programs.push_back(std::move(program));
    } else if (!required.empty()) {
      ADD_FAILURE() << result.diagnostics.front().message;
    }
  }
  if (programs.empty()) {
    return;
  }
  const auto results = run_on_opengl(programs, request);
  if (!results) {
    GTEST_SKIP() << "this needs Mesa's OpenGL, and the development files of EGL and OpenGL";
  }
  for (size_t index = 0; index < programs.size(); ++index) {
    const TextRunResult& result = (*results)[index];
    const TextStage& last = programs[index].stages.back();
    SCOPED_TRACE(text_language_name(last.mapping.language));
    ASSERT_TRUE(result.error.empty()) << result.error;
    const std::string problems = differences(expected, result);
    ASSERT_TRUE(problems.empty()) << problems << last.text;
  }
}

}  // namespace gliss::test
