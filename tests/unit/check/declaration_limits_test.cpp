// Declarations at and past SPIR-V's universal limits, and qualifiers that must change nothing.

#include <random>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "base/format.h"
#include "gliss/compile.h"
#include "support/diagnostics.h"

namespace gliss {
namespace {

CompileResult compile_declarations(const std::string& text) {
  const std::string source = "#version 450\n" + text + "\nvoid main() {}\n";
  return compile({"limits.comp", source}, {.stage = Stage::Compute});
}

// "float n0<separator>float n1" and so on.
std::string floats(int count, std::string_view separator) {
  std::string text;
  for (int index = 0; index < count; ++index) {
    text += format("{}float n{}", index == 0 ? "" : separator, index);
  }
  return text;
}

TEST(DeclarationLimits, Members) {
  EXPECT_TRUE(compile_declarations("struct S {" + floats(16383, ";") + ";};").succeeded());
  EXPECT_TRUE(test::reports(compile_declarations("struct S {" + floats(16384, ";") + ";};"),
                            "too-many-members"_diag));
}

TEST(DeclarationLimits, Parameters) {
  EXPECT_TRUE(compile_declarations("void f(" + floats(255, ",") + ");").succeeded());
  EXPECT_TRUE(test::reports(compile_declarations("void f(" + floats(256, ",") + ");"),
                            "too-many-parameters"_diag));
}

TEST(DeclarationLimits, Depth) {
  std::string structs = "struct S0 { float x; };";
  for (int level = 1; level < 300; ++level) {
    structs += format("struct S{} {{ S{} inner; }};", level, level - 1);
  }
  EXPECT_TRUE(test::reports(compile_declarations(structs), "type-too-deep"_diag));
}

TEST(IgnoredQualifiers, LeaveTheModuleAsItIs) {
  const auto compile_with = [](std::string_view block, std::string_view global,
                               std::string_view function, std::string_view local) {
    const std::string source = format(
        "#version 450\nlayout(binding = 0) {} buffer Data {{ float x; }};\n{} float gain = 2.0;\n"
        "{} float twice(float v) {{ return v * gain; }}\n"
        "void main() {{ {} float y = twice(x); x = y; }}\n",
        block, global, function, local);
    return compile({"ignored.comp", source}, {.stage = Stage::Compute}).words;
  };
  const std::vector<uint32_t> plain = compile_with("", "", "", "");
  ASSERT_FALSE(plain.empty());
  std::mt19937 random(1);
  const auto pick = [&](std::initializer_list<std::string_view> choices) {
    return std::string(choices.begin()[random() % choices.size()]) + " ";
  };
  for (int round = 0; round < 50; ++round) {
    const std::string block = pick({"", "lowp", "mediump", "highp"}) + pick({"", "smooth"});
    const std::string global = pick({"", "smooth"});
    const std::string function =
        pick({"", "flat", "centroid", "sample"}) + pick({"", "layout(binding = 3)"});
    const std::string local = pick({"", "coherent", "restrict", "restrict coherent"});
    EXPECT_EQ(compile_with(block, global, function, local), plain)
        << block << "|" << global << "|" << function << "|" << local;
  }
}

}  // namespace
}  // namespace gliss
