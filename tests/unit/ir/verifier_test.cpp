// One module for each error of the reader and the verifier, and the valid shapes nearest to them.

#include <string>

#include <gtest/gtest.h>

#include "gliss/assembly.h"
#include "gliss/optimize.h"
#include "support/diagnostics.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

using Words = std::vector<uint32_t>;

// `body` goes on from the entry block, and its last block returns.
Words module_with(const std::string& body, const std::string& decorations = "") {
  return assemble(R"(
    OpCapability Shader
    %std = OpExtInstImport "GLSL.std.450"
    OpMemoryModel Logical GLSL450
    OpEntryPoint Fragment %main "main"
    OpExecutionMode %main OriginUpperLeft
  )" + decorations +
                  R"(
    %void = OpTypeVoid
    %action = OpTypeFunction %void
    %bool = OpTypeBool
    %int = OpTypeInt 32 1
    %float = OpTypeFloat 32
    %vec2 = OpTypeVector %float 2
    %vec4 = OpTypeVector %float 4
    %mat2 = OpTypeMatrix %vec2 2
    %cube = OpTypeImage %float Cube 0 0 0 1 Unknown
    %texture = OpTypeSampledImage %cube
    %test = OpUndef %bool
    %n = OpUndef %int
    %x = OpUndef %float
    %v2 = OpUndef %vec2
    %v4 = OpUndef %vec4
    %m2 = OpUndef %mat2
    %sky = OpUndef %texture
    %main = OpFunction %void None %action
    %entry = OpLabel
  )" + body + "\nOpReturn\nOpFunctionEnd");
}

void expect_refused(const std::string& body, DiagnosticName name, std::string_view text) {
  const Words words = module_with(body);
  EXPECT_NE(core_validation_error(words), "") << body;
  EXPECT_TRUE(reports(optimize(words, {.optimization = OptimizationLevel::None}), name, text))
      << body;
}

void expect_accepted(const std::string& body) {
  const Words words = module_with(body);
  EXPECT_EQ(core_validation_error(words), "") << body;
  const OptimizeResult result = optimize(words);
  ASSERT_TRUE(result.succeeded()) << result.diagnostics.front().message;
  EXPECT_EQ(core_validation_error(result.words), "") << body;
}

TEST(Verifier, NamesTheOperandWhoseTypeIsWrong) {
  constexpr DiagnosticName kName = "module-operand-type"_diag;
  expect_refused("%r = OpExtInst %float %std Sin %n", kName,
                 "operand 1 to be a value with the type of the result");
  expect_refused("%r = OpExtInst %vec4 %std FClamp %v4 %v4 %x", kName, "operand 3");
  expect_refused("%r = OpConvertSToF %int %n", kName,
                 "must give a scalar or vector or cooperative matrix of floats");
  expect_refused("%r = OpMatrixTimesVector %vec4 %m2 %v2", kName, "dimensions");
  expect_refused("%r = OpBitcast %vec4 %n", kName, "number of bits");
  expect_refused("%r = OpImageSampleImplicitLod %vec4 %sky %v2", kName, "too few components");
  expect_refused("%r = OpImageSampleExplicitLod %vec4 %sky %v4 Lod %n", kName, "its Lod");
  expect_accepted("%r = OpImageSampleExplicitLod %vec4 %sky %v4 Lod %x");
}

TEST(Verifier, RefusesOperandsOfTheWrongKindOrOutOfReach) {
  expect_refused("%r = OpFNegate %float %float", "module-operand-kind"_diag, "not a value");
  expect_refused(R"(OpSelectionMerge %end None
    OpBranchConditional %test %then %end
    %then = OpLabel  %a = OpFNegate %float %x  OpBranch %end
    %end = OpLabel  %b = OpFNegate %float %a)",
                 "module-control-flow"_diag, "does not dominate");
}

std::string loop(const std::string& body, const std::string& continuing) {
  return "OpBranch %head  %head = OpLabel  OpLoopMerge %end %step None  OpBranch %body\n%body = "
         "OpLabel " +
         body + "\n%step = OpLabel " + continuing + "\n%end = OpLabel";
}

TEST(Verifier, HoldsLoopsToTheirStructure) {
  constexpr DiagnosticName kName = "module-unstructured"_diag;
  expect_accepted(
      loop("OpBranchConditional %test %end %step", "OpBranchConditional %test %head %end"));
  expect_accepted(loop("OpReturn", "OpBranch %head"));
  expect_refused(loop("OpBranchConditional %test %head %step", "OpBranch %head"), kName,
                 "not structured");
  expect_refused(loop("OpBranch %step", "OpReturn"), kName, "leaves a continue construct");
  expect_refused(loop("OpBranchConditional %test %a %b  %a = OpLabel OpBranch %step  %b = OpLabel "
                      "OpBranch %step",
                      "OpBranch %head"),
                 kName, "needs an 'OpSelectionMerge'");
}

TEST(Verifier, LetsACaseFallOnlyToTheNext) {
  const auto with_cases = [](const std::string& cases) {
    return "OpSelectionMerge %end None  OpSwitch %n " + cases +
           "\n%a = OpLabel OpBranch %b  %b = OpLabel OpBranch %c  %c = OpLabel OpBranch %end  %end "
           "= OpLabel";
  };
  expect_accepted(with_cases("%end 1 %a 2 %a 3 %b 4 %c"));
  expect_accepted(with_cases("%b 1 %a 2 %c"));
  expect_refused(with_cases("%end 1 %a 2 %c 3 %b"), "module-unstructured"_diag, "not next");
}

TEST(Reader, NamesEachKindOfDamage) {
  const Words whole = module_with("");
  const auto changed = [&](size_t index, uint32_t word) {
    Words words = whole;
    words[index] = word;
    return verify(words);
  };
  // The header is the magic number, the version, the generator and the bound. The first instruction
  // is OpCapability, and the last two are OpReturn and OpFunctionEnd.
  EXPECT_TRUE(reports(changed(0, 0), "module-not-spirv"_diag));
  EXPECT_TRUE(reports(changed(1, 0x10700), "module-unknown-feature"_diag, "1.7"));
  EXPECT_TRUE(reports(changed(3, UINT32_MAX), "module-limit"_diag));
  EXPECT_TRUE(reports(changed(3, 2), "module-bad-id"_diag));
  EXPECT_TRUE(reports(changed(5, 0), "module-operand-count"_diag));
  EXPECT_TRUE(reports(changed(whole.size() - 2, whole.back()), "module-layout"_diag));
  EXPECT_TRUE(reports(verify(std::span(whole).first(whole.size() - 1)), "module-truncated"_diag));
  EXPECT_TRUE(reports(verify(module_with("", "OpMemberDecorate %float 0 Offset 0")),
                      "module-bad-decoration"_diag));
}

}  // namespace
}  // namespace gliss::test
