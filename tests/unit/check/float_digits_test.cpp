// A float constant expression that becomes a double is the same as one written in doubles.
#include <array>
#include <random>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "gliss/compile.h"

namespace gliss {
namespace {

// Each `$` is an operand, and each `@` is the `d` of a double type.
constexpr std::array<std::string_view, 8> kForms = {
    "($ + $)",   "($ * $)",       "($ / $)",        "sqrt($)",
    "max($, $)", "@vec2($, $).y", "(true ? $ : $)", "(@mat2($) * @vec2($, $))[1]"};

std::string random_expression(std::mt19937& random, int depth, bool in_doubles) {
  if (depth == 0) {
    return "1." + std::to_string(random()) + (in_doubles ? "lf" : "");
  }
  std::string text;
  for (const char letter : kForms[random() % kForms.size()]) {
    if (letter == '$') {
      text += random_expression(random, depth - 1, in_doubles);
    } else if (letter != '@') {
      text += letter;
    } else if (in_doubles) {
      text += 'd';
    }
  }
  return text;
}

CompileResult compile_random(unsigned seed, bool in_doubles) {
  std::mt19937 random(seed);
  const std::string source =
      "#version 450\nlayout(binding = 0) buffer B { double d; };\nvoid main() { d = " +
      random_expression(random, 3, in_doubles) + "; }";
  return compile({"a", source}, {.stage = Stage::Compute});
}

TEST(FloatDigits, SurviveAnyConstantExpression) {
  for (unsigned seed = 0; seed < 100; ++seed) {
    const CompileResult converted = compile_random(seed, false);
    ASSERT_TRUE(converted.succeeded()) << seed;
    EXPECT_EQ(converted.words, compile_random(seed, true).words) << seed;
  }
}

}  // namespace
}  // namespace gliss
