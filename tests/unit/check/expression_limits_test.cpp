// The limits on expressions and statements, whose inputs are too large to keep as files.
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "gliss/compile.h"
#include "support/diagnostics.h"

namespace gliss {
namespace {

using test::reports;

CompileResult compile_body(const std::string& body) {
  return compile(
      {"a", "#version 450\n#extension GL_EXT_debug_printf : require\nvoid main() {" + body + "}"},
      {.stage = Stage::Compute});
}

// `count` times the item, with commas between.
std::string list_of(std::string_view item, int count) {
  std::string list(item);
  for (; count > 1; --count) {
    list.append(",").append(item);
  }
  return list;
}

TEST(ExpressionLimits, ArgumentsOfAConstructor) {
  EXPECT_TRUE(reports(compile_body("int[](" + list_of("1", 65'533) + ");"),
                      "too-many-constructor-arguments"_diag));
}

TEST(ExpressionLimits, ScalarsInConstants) {
  const std::string row = "const mat4 row[] = {" + list_of("mat4(1)", 1024) + "};";
  EXPECT_TRUE(reports(compile_body(row + "const mat4 all[][] = {" + list_of("row", 1024) + "};"),
                      "constants-too-large"_diag));
}

TEST(ExpressionLimits, LengthOfAString) {
  const auto print = [](size_t length) {
    return compile_body("debugPrintfEXT(\"" + std::string(length, 's') + "\");");
  };
  EXPECT_TRUE(print(65'535).succeeded());
  EXPECT_TRUE(reports(print(65'536), "string-too-long"_diag));
}

TEST(ExpressionLimits, LabelsOfASwitch) {
  std::string labels;
  for (int value = 0; value < 16'384; ++value) {
    labels += "case " + std::to_string(value) + ":";
  }
  EXPECT_TRUE(reports(compile_body("switch (0) {" + labels + "break; }"), "too-many-labels"_diag));
}

}  // namespace
}  // namespace gliss
