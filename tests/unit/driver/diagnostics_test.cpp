#include "support/diagnostics.h"

#include <string>

#include <gtest/gtest.h>

#include "gliss/compile.h"

namespace gliss::test {
namespace {

CompileResult compile_repeated(std::string_view line, int count) {
  std::string text = "#version 450\nvoid main() {\n";
  for (int i = 0; i < count; ++i) {
    text += line;
  }
  text += "}\n";
  CompileOptions options;
  options.stage = Stage::Compute;
  options.warnings.enabled = OptionalWarnings::all();
  return compile({"a.comp", text}, options);
}

TEST(Diagnostics, StopAfterManyErrors) {
  const CompileResult result = compile_repeated("1 = 2;\n", 300);
  EXPECT_TRUE(reports(result, "too-many-errors"_diag));
  EXPECT_EQ(result.diagnostics.size(), 201U);
}

TEST(Diagnostics, LeaveOutWarningsAfterMany) {
  const CompileResult result = compile_repeated("{ int unused; }\n", 1100);
  EXPECT_TRUE(result.succeeded());
  EXPECT_TRUE(reports(result, "too-many-warnings"_diag));
  EXPECT_EQ(result.diagnostics.size(), 1001U);
}

}  // namespace
}  // namespace gliss::test
