#include "gliss/assembly.h"

#include <random>
#include <string>

#include <gtest/gtest.h>

#include "base/format.h"
#include "gliss/render.h"
#include "support/command.h"
#include "support/diagnostics.h"
#include "support/spirv_tools.h"

namespace gliss {
namespace {

// Operands of every kind. Assemblers do not care that it is not a valid module.
constexpr std::string_view kSample = R"(; A comment.
  OpCapability Shader
  %std = OpExtInstImport "GLSL.std.450"
  %other = OpExtInstImport "NonSemantic.Other"
  OpEntryPoint GLCompute %main "main" ; Another.
  OpExecutionMode %main LocalSize 1 0x2 3
  OpName %main "a \"b\"; \\"
  OpName %std "four"
  OpDecorate %main BuiltIn WorkgroupSize
  %i16 = OpTypeInt 16 1
  %u32 = OpTypeInt 32 0
  %i64 = OpTypeInt 64 1
  %f16 = OpTypeFloat 16
  %f32 = OpTypeFloat 32
  %f64 = OpTypeFloat 64
  %1 = OpConstant %i16 -32768
  %2 = OpConstant %i16 0xFFFF
  %3 = OpConstant %i64 -5000000000
  %4 = OpConstant %f16 -0x1.8p+3
  %5 = OpConstant %f32 0x1p+128
  %6 = OpConstant %f32 -0x1.8p+128
  %7 = OpConstant %f32 0x1p-149
  %8 = OpConstant %f64 -0.1
  %9 = OpConstant %f32 !0x7fc00001
  %10 = OpSpecConstantOp %u32 CompositeExtract %9 1 2
  %11 = OpExtInst %f32 %std FMax %5 %6
  %12 = OpExtInst %f32 %other 7 %5
  %13 = OpLoad %i64 %main Nontemporal|Aligned 16
  %14 = OpImageSampleExplicitLod %f32 %1 %2 ConstOffset|Grad %3 %4 %5
  %15 = OpPhi %f32 %5 %a %6 %b
  OpSwitch %13 %a -1 %b 5000000000 %a
)";

// The generator's number, which is the third word, differs.
std::vector<uint32_t> by_spirv_as(std::string_view text) {
  std::vector<uint32_t> words = test::assemble(text);
  words[2] = 0;
  return words;
}

TEST(Assemble, AgreesWithSpirvAs) {
  const CompileResult result = assemble({"a.spvasm", kSample});
  EXPECT_EQ(render(result.diagnostics), "");
  EXPECT_EQ(result.words, by_spirv_as(kSample));
}

TEST(Assemble, ReadsRandomConstantsAsBothDisassemblersPrintThem) {
  std::mt19937 random(1);
  std::string text =
      "OpMemoryModel Logical GLSL450\n"
      "%f = OpTypeFloat 32\n%i = OpTypeInt 32 1\n%d = OpTypeFloat 64\n";
  for (int i = 0; i < 200; ++i) {
    text += gliss::format(
        "%f{0} = OpConstant %f !{1}\n%i{0} = OpConstant %i !{1}\n%d{0} = OpConstant %d !{1} !{2}\n",
        i, random(), random());
  }
  const std::vector<uint32_t> words = assemble({"", text}).words;
  ASSERT_FALSE(words.empty());
  EXPECT_EQ(assemble({"", test::disassemble(words)}).words, words);
  EXPECT_EQ(assemble({"", disassemble(words).text}).words, words);
}

TEST(Disassemble, RefusesAModuleThatIsCutBetweenInstructions) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"OpCapability Shader", "without an 'OpMemoryModel'"},
      {"OpMemoryModel Logical GLSL450\n%f = OpFunction %v None %t", "without an 'OpFunctionEnd'"},
  };
  for (const auto& [text, message] : cases) {
    const DisassembleResult result = disassemble(assemble({"", text}).words);
    EXPECT_TRUE(test::contains(render(result.diagnostics), message));
    EXPECT_EQ(result.text, "");
  }
}

TEST(Assemble, ReadsAFileHoweverItWasSaved) {
  for (const std::string_view line_end : {"\r\n", "\r"}) {
    std::string text = "\xEF\xBB\xBF";
    for (const char byte : kSample) {
      text += byte == '\n' ? line_end : std::string_view(&byte, 1);
    }
    EXPECT_EQ(assemble({"a", text}).words, by_spirv_as(kSample));
  }
}

TEST(Assemble, KnowsTheOtherNamesOfOpcodesAndEnumerants) {
  constexpr std::string_view kText = R"(
    OpCapability ShaderNonUniformEXT
    OpDecorateStringGOOGLE %a HlslSemanticGOOGLE "x"
    OpDemoteToHelperInvocationEXT
    OpStore %a %b NonPrivatePointerKHR|MakePointerAvailableKHR %c)";
  EXPECT_EQ(assemble({"a", kText}).words, by_spirv_as(kText));
}

TEST(Assemble, PointsAtTheMistake) {
  using std::string_literals::operator""s;
  struct Case {
    std::string text;
    DiagnosticName name;
    std::string_view message;
  };
  const Case cases[] = {
      {"OpNop\nOpNope", "assembly-unknown-opcode"_diag, "a:2:1: error: 'OpNope' is not an opcode"},
      {"; A comment.\rOpNope", "assembly-unknown-opcode"_diag, "a:2:1: error"},
      {"OpCapability Shady", "assembly-unknown-enumerant"_diag,
       "a:1:14: error: 'Shady' is not a Capability"},
      {"OpCapability NonUniformEXT", "assembly-unknown-enumerant"_diag, "is not a Capability"},
      {"OpCapability\nOpNop", "assembly-operand-count"_diag,
       "a:1:1: error: an operand of kind Capability must follow"},
      {"OpNop %1", "assembly-operand-count"_diag, "a:1:7: error: OpNop takes no further operand"},
      {"OpTypeVoid", "assembly-result-id"_diag, "needs '%name =' before it"},
      {"OpBranch next", "assembly-expected-id"_diag, "not 'next'"},
      {"OpName %1 \"open", "assembly-expected-string"_diag, "a:1:11: error: expected a string"},
      {"%t = OpTypeInt 8 1\n%c = OpConstant %t 128", "assembly-bad-number"_diag,
       "a:2:20: error: '128' is not a number"},
      {"%t = OpTypeFloat 16\n%c = OpConstant %t 1e9", "assembly-bad-number"_diag,
       "'1e9' is not a number"},
      {"%c = OpConstant %t 1", "assembly-number-type"_diag, "type is not an earlier integer"},
      {"OpName %1 \"" + std::string(300'000, 'x') + "\"", "assembly-instruction-too-long"_diag,
       "65535 words"},
      {"; Only a comment.\n", "assembly-empty"_diag, "no instructions"},
      {"\xFF\xFEO\0p\0"s, "assembly-not-utf8"_diag, "UTF-16"},
  };
  for (const Case& mistake : cases) {
    const CompileResult result = assemble({"a", mistake.text});
    EXPECT_TRUE(test::reports(result, mistake.name));
    EXPECT_TRUE(test::contains(render(result.diagnostics), mistake.message));
    EXPECT_TRUE(result.words.empty());
  }
}

TEST(Assemble, GivesAModuleOrAnErrorForDamagedText) {
  std::mt19937 random(2);
  for (int i = 0; i < 300; ++i) {
    std::string text(kSample);
    text.erase(random() % text.size(), random() % 40);
    text[random() % text.size()] = "!\"%=|\\ -0"[random() % 9];
    const CompileResult result = assemble({"a", text});
    EXPECT_NE(result.succeeded(), result.words.empty()) << text;
  }
}

TEST(Disassemble, NamesTheModuleInItsError) {
  const std::vector<uint32_t> words = {1, 2, 3, 4, 5};
  EXPECT_TRUE(render(disassemble(words, "x.spv").diagnostics).starts_with("x.spv: error: "));
  EXPECT_FALSE(verify(words).succeeded());
}

}  // namespace
}  // namespace gliss
