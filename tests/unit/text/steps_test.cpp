// The driver's steps to text, whatever the language.

#include <gtest/gtest.h>

#include "gliss/assembly.h"
#include "gliss/text.h"
#include "support/diagnostics.h"

namespace gliss::test {
namespace {

constexpr Source kEmptyShader = {"a.comp", "#version 450\nvoid main() {}"};

TEST(TextSteps, EachLanguageHasItsNameAndVersion) {
  EXPECT_EQ(find_text_language("essl310"), TextLanguage::Essl310);
  EXPECT_EQ(text_language_name(TextLanguage::Glsl420), "glsl420");
  EXPECT_EQ(version_of(TextLanguage::Essl320), (LanguageVersion{320, Profile::Es}));
  EXPECT_EQ(version_of(TextLanguage::Wgsl), std::nullopt);
  EXPECT_EQ(find_text_language("glsl150"), std::nullopt);
}

TEST(TextSteps, SomeStageMustHaveEachConstantThatIsFixed) {
  EXPECT_TRUE(
      reports(to_text(kEmptyShader, {.stage = Stage::Compute}, {.specializations = {{7, "1"}}}),
              "specialization-id-unknown"_diag, "7"));
}

TEST(TextSteps, OneOfSeveralEntryPointsMustBeChosen) {
  const CompileResult module = assemble({"two.spvasm", R"(
    OpCapability Shader
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %first "first"
    OpEntryPoint GLCompute %second "second"
    OpExecutionMode %first LocalSize 1 1 1
    OpExecutionMode %second LocalSize 2 1 1
    %void = OpTypeVoid
    %type = OpTypeFunction %void
    %first = OpFunction %void None %type
    %1 = OpLabel
    OpReturn
    OpFunctionEnd
    %second = OpFunction %void None %type
    %2 = OpLabel
    OpReturn
    OpFunctionEnd)"});
  ASSERT_TRUE(module.succeeded());
  EXPECT_TRUE(reports(to_text(module.words, {}, {}), "entry-point-not-chosen"_diag,
                      "'first' (comp), 'second' (comp)"));
}

}  // namespace
}  // namespace gliss::test
