// Source text in a module is valid, whatever bytes and however many of them the file has.

#include <string>

#include <gtest/gtest.h>

#include "gliss/compile.h"
#include "support/spirv_tools.h"

namespace gliss {
namespace {

class EmbeddedSource : public testing::TestWithParam<DebugInfo> {
 protected:
  static std::string listing(const std::string& source) {
    CompileOptions options;
    options.stage = Stage::Compute;
    options.debug_info = GetParam();
    const CompileResult result = compile({"shader.comp", source}, options);
    EXPECT_TRUE(result.succeeded());
    EXPECT_EQ(test::validation_error(result.words), "");
    return test::disassemble(result.words);
  }
};

TEST_P(EmbeddedSource, IsUtf8WithLineFeeds) {
  using std::string_literals::operator""s;
  const std::string text = listing("#version 450\r// \xC3\xA9 \xE9 \0.\r\nvoid main() {}\r"s);
  EXPECT_NE(text.find("#version 450\n// \xC3\xA9 ? ?.\r\nvoid main() {}\n"), std::string::npos)
      << text;
}

TEST_P(EmbeddedSource, GoesOnPastTheLongestInstruction) {
  const std::string text =
      listing("#version 450\n// " + std::string(300'000, 'x') + "\nvoid main() {} // The end.");
  EXPECT_NE(text.find("SourceContinued"), std::string::npos);
  EXPECT_NE(text.find("The end."), std::string::npos);
}

INSTANTIATE_TEST_SUITE_P(Flags, EmbeddedSource,
                         testing::Values(DebugInfo::Lines, DebugInfo::NonSemanticWithSource));

}  // namespace
}  // namespace gliss
