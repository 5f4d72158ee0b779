// Source text in a module is valid, whatever bytes and however many of them the file has.

#include <string>

#include <gtest/gtest.h>

#include "gliss/compile.h"
#include "support/command.h"
#include "support/spirv_tools.h"

namespace gliss {
namespace {

class EmbeddedSource : public testing::TestWithParam<DebugInfo> {
 protected:
  static std::string listing(const std::string& source, CompileOptions options = {}) {
    options.stage = Stage::Compute;
    options.debug_info = GetParam();
    const CompileResult result = compile({"shader.comp", source}, options);
    EXPECT_TRUE(result.succeeded());
    EXPECT_EQ(test::validation_error(result.words, {options.target}), "");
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

TEST_P(EmbeddedSource, ComesWithItsMacrosAndTarget) {
  CompileOptions options;
  options.macros = {{"WIDTH", "2 + 2"}, {"OLD", std::nullopt}};
  options.target.env = TargetEnv::Vulkan1_2;
  const std::string text = listing("#version 450\nvoid main() {}", options);
  EXPECT_TRUE(test::contains(text, "OpModuleProcessed \"define-macro WIDTH=2 + 2\""));
  EXPECT_TRUE(test::contains(text, "OpModuleProcessed \"undef-macro OLD\""));
  EXPECT_TRUE(test::contains(text, "OpModuleProcessed \"target-env vulkan1.2\""));

  options.target.env = TargetEnv::Vulkan1_0;
  EXPECT_TRUE(test::contains(
      listing("#version 450\nvoid main() {}", options),
      GetParam() == DebugInfo::Lines
          ? "\"#version 450\nvoid main() {}\n// OpModuleProcessed define-macro WIDTH=2 + 2\n"
          : "\"'-DWIDTH=2 + 2' -UOLD --target-spv=spv1.0 --target-env=vulkan1.0\""));
}

TEST(DebugInfoWithoutSource, KeepsMacrosToItself) {
  CompileOptions options;
  options.stage = Stage::Compute;
  options.target.env = TargetEnv::Vulkan1_2;
  options.debug_info = DebugInfo::NonSemantic;
  options.macros = {{"SECRET", "1"}};
  const CompileResult result = compile({"a", "#version 450\nvoid main() {}"}, options);
  ASSERT_TRUE(result.succeeded());
  EXPECT_FALSE(test::contains(test::disassemble(result.words), "SECRET"));
}

INSTANTIATE_TEST_SUITE_P(Flags, EmbeddedSource,
                         testing::Values(DebugInfo::Lines, DebugInfo::NonSemanticWithSource));

}  // namespace
}  // namespace gliss
