// Control flow that no GLSL source gives, but other producers and optimisers do. Each function runs
// as SPIR-V on lavapipe and as text on OpenGL.

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "support/opengl.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

// The body starts in the block %entry with the invocation's number in %n, and stores to %result.
constexpr std::string_view kBeforeBody = R"(
  OpCapability Shader
  OpMemoryModel Logical GLSL450
  OpEntryPoint GLCompute %main "main" %index
  OpExecutionMode %main LocalSize 8 1 1
  OpDecorate %index BuiltIn LocalInvocationIndex
  OpDecorate %words ArrayStride 4
  OpDecorate %block BufferBlock
  OpMemberDecorate %block 0 Offset 0
  OpDecorate %data DescriptorSet 0
  OpDecorate %data Binding 0
  %void = OpTypeVoid
  %type = OpTypeFunction %void
  %bool = OpTypeBool
  %uint = OpTypeInt 32 0
  %words = OpTypeRuntimeArray %uint
  %block = OpTypeStruct %words
  %block_pointer = OpTypePointer Uniform %block
  %word_pointer = OpTypePointer Uniform %uint
  %input_pointer = OpTypePointer Input %uint
  %data = OpVariable %block_pointer Uniform
  %index = OpVariable %input_pointer Input
  %zero = OpConstant %uint 0
  %one = OpConstant %uint 1
  %three = OpConstant %uint 3
  %ten = OpConstant %uint 10
  %main = OpFunction %void None %type
  %entry = OpLabel
  %n = OpLoad %uint %index
  %result = OpAccessChain %word_pointer %data %zero %n
)";

void expect_results(const std::string& body, const std::vector<uint32_t>& expected) {
  const RunRequest request = {
      .modules = {{Stage::Compute,
                   assemble(std::string(kBeforeBody) + body + "\nOpReturn\nOpFunctionEnd")}}};
  ASSERT_EQ(validation_error(request.modules[0].words), "");
  TextProgram program;
  ASSERT_TRUE(translate_modules(request, TextLanguage::Essl310, program).succeeded());
  const auto results = run_on_opengl({&program, 1}, request);
  if (!results || !obstacle_to_running(request).empty()) {
    GTEST_SKIP() << "this needs lavapipe and Mesa's OpenGL";
  }
  ASSERT_EQ(results->front().error, "");
  const auto first_of = [&](std::vector<uint32_t> words) {
    words.resize(expected.size());
    return words;
  };
  EXPECT_EQ(first_of(run(request).words), expected);
  EXPECT_EQ(first_of(results->front().words), expected) << program.stages[0].text;
}

TEST(RecoveredCode, ABreakLeavesALoopFromTwoSwitches) {
  expect_results(R"(
    OpBranch %loop
    %loop = OpLabel
    %i = OpPhi %uint %zero %entry %next %step
    OpLoopMerge %end %step None
    OpBranch %body
    %body = OpLabel
    OpSelectionMerge %after_outer None
    OpSwitch %i %inner 0 %after_outer
    %inner = OpLabel
    %sum = OpIAdd %uint %i %n
    OpSelectionMerge %after_inner None
    OpSwitch %sum %after_inner 4 %leave 9 %leave
    %leave = OpLabel
    OpBranch %end
    %after_inner = OpLabel
    OpBranch %after_outer
    %after_outer = OpLabel
    OpBranch %step
    %step = OpLabel
    %next = OpIAdd %uint %i %one
    OpBranch %loop
    %end = OpLabel
    OpStore %result %i)",
                 {4, 3, 2, 1, 5, 4, 3, 2});
}

TEST(RecoveredCode, PhisTakeTheirValuesAtOnceAndOutliveTheBackEdge) {
  expect_results(R"(
    OpBranch %loop
    %loop = OpLabel
    %a = OpPhi %uint %one %entry %b %loop
    %b = OpPhi %uint %three %entry %a %loop
    %i = OpPhi %uint %zero %entry %next %loop
    %next = OpIAdd %uint %i %one
    %goes_on = OpULessThan %bool %i %n
    OpLoopMerge %end %loop None
    OpBranchConditional %goes_on %loop %end
    %end = OpLabel
    %tens = OpIMul %uint %a %ten
    %sum = OpIAdd %uint %tens %i
    OpStore %result %sum)",
                 {10, 31, 12, 33, 14, 35, 16, 37});
}

TEST(RecoveredCode, AnArmMayEndEarlyAndACaseFallThroughOnATest) {
  expect_results(R"(
    %is_odd_bit = OpBitwiseAnd %uint %n %one
    %is_odd = OpIEqual %bool %is_odd_bit %one
    %is_small = OpULessThan %bool %n %three
    OpSelectionMerge %chosen None
    OpBranchConditional %is_odd %arm %chosen
    %arm = OpLabel
    OpBranchConditional %is_small %chosen %rest
    %rest = OpLabel
    %tens = OpIMul %uint %n %ten
    OpBranch %chosen
    %chosen = OpLabel
    %x = OpPhi %uint %zero %entry %one %arm %tens %rest
    OpSelectionMerge %end None
    OpSwitch %n %end 1 %first 3 %first 4 %second
    %first = OpLabel
    OpBranchConditional %is_small %end %second
    %second = OpLabel
    %y = OpPhi %uint %x %first %ten %chosen
    %more = OpIAdd %uint %y %three
    OpBranch %end
    %end = OpLabel
    %z = OpPhi %uint %x %chosen %ten %first %more %second
    OpStore %result %z)",
                 {0, 10, 0, 33, 13, 50, 0, 70});
}

}  // namespace
}  // namespace gliss::test
