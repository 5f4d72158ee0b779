#include "gliss/optimize.h"

#include <random>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "base/format.h"
#include "gliss/compile.h"
#include "support/run.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

using Words = std::vector<uint32_t>;

Words compute_module(std::string_view text, TargetEnv env = TargetEnv::Vulkan1_0) {
  CompileOptions options;
  options.stage = Stage::Compute;
  options.target.env = env;
  const CompileResult result = compile({"test.comp", text}, options);
  EXPECT_TRUE(result.succeeded());
  return result.words;
}

// A compute shader with a buffer whose first word is at %word. `body` follows the entry's label.
Words module_with(std::string_view body, std::string_view functions = "") {
  return assemble(std::string(R"(
    OpCapability Shader
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main"
    OpExecutionMode %main LocalSize 1 1 1
    OpDecorate %Data BufferBlock
    OpMemberDecorate %Data 0 Offset 0
    OpDecorate %data DescriptorSet 0
    OpDecorate %data Binding 0
    %void = OpTypeVoid
    %bool = OpTypeBool
    %int = OpTypeInt 32 1
    %action = OpTypeFunction %void
    %mapping = OpTypeFunction %int %int
    %Data = OpTypeStruct %int
    %to_data = OpTypePointer Uniform %Data
    %to_int = OpTypePointer Uniform %int
    %to_local = OpTypePointer Function %int
    %data = OpVariable %to_data Uniform
    %zero = OpConstant %int 0
    %one = OpConstant %int 1
    %ten = OpConstant %int 10
    %main = OpFunction %void None %action
    %entry = OpLabel
    %word = OpAccessChain %to_int %data %zero
    %given = OpLoad %int %word)") +
                  "\n" + std::string(body) + "\nOpFunctionEnd\n" + std::string(functions));
}

Words optimized(const Words& words, const OptimizeOptions& options = {}) {
  const OptimizeResult result = optimize(words, options);
  EXPECT_TRUE(result.diagnostics.empty()) << result.diagnostics.front().message;
  EXPECT_EQ(validation_error(result.words, {.target = {.env = TargetEnv::Vulkan1_3}}), "");
  return result.words;
}

std::string error_of(const Words& words, const OptimizeOptions& options = {}) {
  const OptimizeResult result = optimize(words, options);
  EXPECT_TRUE(result.words.empty());
  return result.succeeded() ? "" : result.diagnostics.front().message;
}

bool has(const Words& words, std::string_view text) {
  return disassemble(words).find(text) != std::string::npos;
}

uint32_t first_word(const Words& words, uint32_t input) {
  return run({.modules = {{Stage::Compute, words}}, .input = {input}}).words[0];
}

TEST(Optimize, InlinesIntoALoopOfOneBlockAndResetsInitializers) {
  const Words words = optimized(module_with(R"(
    OpBranch %loop
    %loop = OpLabel
    %x = OpPhi %int %given %entry %next %loop
    %next = OpFunctionCall %int %step %x
    %again = OpSLessThan %bool %next %ten
    OpLoopMerge %end %loop None
    OpBranchConditional %again %loop %end
    %end = OpLabel
    OpStore %word %next
    OpReturn)",
                                            R"(
    %step = OpFunction %int None %mapping
    %from = OpFunctionParameter %int
    %start = OpLabel
    %stride = OpVariable %to_local Function %one
    %is_zero = OpIEqual %bool %from %zero
    OpSelectionMerge %join None
    OpBranchConditional %is_zero %leap %join
    %leap = OpLabel
    OpStore %stride %ten
    OpBranch %join
    %join = OpLabel
    %by = OpLoad %int %stride
    %to = OpIAdd %int %from %by
    OpReturnValue %to
    OpFunctionEnd)"));
  EXPECT_FALSE(has(words, "OpFunctionCall"));
  EXPECT_EQ(first_word(words, static_cast<uint32_t>(-3)), 10U);
  EXPECT_EQ(first_word(words, 3), 10U);
  EXPECT_EQ(first_word(words, 20), 21U);
}

TEST(Optimize, KeepsACallWhoseReturnWouldBypassADefinition) {
  const Words words = optimized(module_with(R"(
    %result = OpFunctionCall %int %pick %given
    OpStore %word %result
    OpReturn)",
                                            R"(
    %pick = OpFunction %int None %mapping
    %key = OpFunctionParameter %int
    %start = OpLabel
    OpSelectionMerge %after None
    OpSwitch %key %other 1 %early
    %early = OpLabel
    OpReturnValue %ten
    %other = OpLabel
    %square = OpIMul %int %key %key
    OpBranch %after
    %after = OpLabel
    OpReturnValue %square
    OpFunctionEnd)"));
  EXPECT_TRUE(has(words, "OpFunctionCall"));
  EXPECT_EQ(first_word(words, 1), 10U);
  EXPECT_EQ(first_word(words, 3), 9U);
}

TEST(Optimize, HonoursDontInline) {
  EXPECT_TRUE(has(optimized(module_with(R"(
    %result = OpFunctionCall %int %same %given
    OpStore %word %result
    OpReturn)",
                                        R"(
    %same = OpFunction %int DontInline %mapping
    %x = OpFunctionParameter %int
    %start = OpLabel
    OpReturnValue %x
    OpFunctionEnd)")),
                  "OpFunctionCall"));
}

TEST(Optimize, RefusesUnstructuredControlFlow) {
  const Words words = module_with(R"(
    %test = OpIEqual %bool %given %zero
    OpBranchConditional %test %left %right
    %left = OpLabel
    OpBranch %right
    %right = OpLabel
    OpReturn)");
  EXPECT_NE(error_of(words).find("needs an 'OpSelectionMerge'"), std::string::npos);
}

TEST(Optimize, PassesOnAModuleFromTheFutureOnlyIfNothingElseIsAsked) {
  Words words = module_with("OpReturn");
  words[1] = 0x00010900;
  const OptimizeResult result = optimize(words);
  EXPECT_EQ(result.words, words);
  ASSERT_EQ(result.diagnostics.size(), 1U);
  EXPECT_EQ(result.diagnostics[0].severity, Severity::Warning);
  EXPECT_NE(error_of(words, {.strip_debug_info = true}).find("newer than 1.6"), std::string::npos);
}

constexpr std::string_view kBranchy = R"(#version 450
  #extension GL_EXT_control_flow_attributes : require
  layout(binding = 0) buffer Data { int words[]; };
  struct S { ivec3 v; int a[3]; };
  S state;
  int find(inout S s, int key) {
    for (int i = 0; i < 3; ++i) {
      switch (s.a[i]) { case 1: continue; case 2: s.v.zx = s.v.yy; break; default: return i; }
      if (key < i || s.v[i] == 2) break;
    }
    return s.v.x;
  }
  void main() {
    [[unroll]] for (int i = 0; i < 3; ++i) state.a[i] = words[i] > 0 ? words[i] : -i;
    do { words[0] += find(state, 1); words[2] = find(state, words[1]); } while (words[2] > 2);
  })";

// Most of these are refused by the reader. The rest are odd modules that must do no harm.
TEST(Optimize, SurvivesDamagedModules) {
  const Words intact = compute_module(kBranchy);
  std::mt19937 random(1);
  int accepted = 0;
  for (int round = 0; round < 1000; ++round) {
    Words words = intact;
    uint32_t& word = words[5 + random() % (words.size() - 5)];
    word = random() % 2 == 0 ? word + random() % 9 - 4 : random() % words[3];
    const OptimizeResult result = optimize(words);
    EXPECT_EQ(result.succeeded(), !result.words.empty());
    accepted += result.succeeded() ? 1 : 0;
  }
  EXPECT_GT(accepted, 50);
}

TEST(Optimize, AcceptsItsOwnOutput) {
  const Words once = optimized(compute_module(kBranchy), {.optimization = OptimizationLevel::Size});
  EXPECT_TRUE(has(once, "OpFunctionCall"));
  EXPECT_FALSE(has(optimized(optimized(compute_module(kBranchy))), "OpFunctionCall"));
  optimized(once);
}

TEST(Optimize, InliningStaysWithinTheLimitOnNesting) {
  constexpr int kFunctions = 1100;
  std::string source = "#version 450\nlayout(binding = 0) buffer B { int x; };\nvoid f0() {}\n";
  for (int index = 1; index <= kFunctions; ++index) {
    source += gliss::format("void f{}() {{ if (--x > 0) f{}(); }}\n", index, index - 1);
  }
  source += gliss::format("void main() {{ f{}(); }}\n", kFunctions);
  const CompileResult result = compile(
      {"deep", source}, {.stage = Stage::Compute, .optimization = OptimizationLevel::Performance});
  EXPECT_TRUE(has(result.words, "OpFunctionCall"));
}

TEST(Optimize, StripsNames) {
  const Words words = compute_module(kBranchy);
  EXPECT_TRUE(has(optimized(words), "OpName"));
  EXPECT_FALSE(has(optimized(words, {.strip_debug_info = true}), "OpName"));
}

constexpr std::string_view kTunable = R"(#version 450
  layout(local_size_x_id = 3) in;
  layout(constant_id = 0) const int count = 1;
  layout(constant_id = 1) const bool doubles = false;
  layout(constant_id = 2) const float scale = 1.0;
  const ivec3 triple = ivec3(count, 2, 3).zxy;
  layout(binding = 0) buffer Data { int result; };
  shared int items[count + 2];
  void main() {
    items[gl_LocalInvocationIndex] = items.length() * (doubles ? 2 : 1);
    result = int(scale * float(items[gl_LocalInvocationIndex])) + triple.y * int(gl_WorkGroupSize.x);
  })";

OptimizeOptions specializing(std::vector<Specialization> values) {
  return {.optimization = OptimizationLevel::None, .specializations = std::move(values)};
}

TEST(Specialize, FoldsWhatDependsOnlyOnTheGivenConstants) {
  for (const TargetEnv env : {TargetEnv::Vulkan1_0, TargetEnv::Vulkan1_3}) {
    const Words words = compute_module(kTunable, env);
    const Words all =
        optimized(words, specializing({{0, "9"}, {0, "0x4"}, {1, "true"}, {2, "0.5"}, {3, "2"}}));
    EXPECT_FALSE(has(all, "Spec"));
    EXPECT_EQ(first_word(all, 0), 14U);

    const Words some = optimized(words, {.specializations = {{0, "4"}}});
    EXPECT_FALSE(has(some, "SpecId 0"));
    EXPECT_EQ(run({.modules = {{Stage::Compute, some}}, .specialization = {{1, 1}}}).words[0], 16U);
  }
}

TEST(Specialize, ExplainsWhatItCannotDo) {
  const Words words = compute_module(kTunable);
  EXPECT_EQ(error_of(words, specializing({{7, "1"}})),
            "the module has no specialisation constant with the id 7");
  EXPECT_EQ(error_of(words, specializing({{0, "0.5"}})),
            "the specialisation constant 0 needs a 32-bit signed integer, but got '0.5'");
  EXPECT_EQ(error_of(words, specializing({{1, "2"}})),
            "the specialisation constant 1 needs 'true' or 'false', but got '2'");
  EXPECT_EQ(error_of(words, specializing({{0, "-2"}})),
            "specialisation would make the size of an array 0");
  EXPECT_EQ(error_of(words, specializing({{3, "0"}})),
            "specialisation would make the workgroup size 0");
}

TEST(SelectEntryPoint, DropsWhatOnlyTheOthersUse) {
  const Words words = assemble(R"(
    OpCapability Shader
    OpCapability Float64
    OpMemoryModel Logical GLSL450
    OpEntryPoint Vertex %vertex "vertex" %wide
    OpEntryPoint Fragment %fragment "fragment" %color
    OpExecutionMode %fragment OriginUpperLeft
    OpDecorate %wide Location 5
    OpDecorate %color Location 0
    %void = OpTypeVoid
    %action = OpTypeFunction %void
    %float = OpTypeFloat 32
    %double = OpTypeFloat 64
    %to_float = OpTypePointer Output %float
    %to_double = OpTypePointer Output %double
    %color = OpVariable %to_float Output
    %wide = OpVariable %to_double Output
    %vertex = OpFunction %void None %action
    %first = OpLabel
    %old = OpLoad %double %wide
    OpReturn
    OpFunctionEnd
    %fragment = OpFunction %void None %action
    %second = OpLabel
    OpReturn
    OpFunctionEnd)");
  const Words fragment =
      optimized(words, {.optimization = OptimizationLevel::None, .entry_point = "fragment"});
  EXPECT_TRUE(has(fragment, "Location 0"));
  EXPECT_FALSE(has(fragment, "Vertex") || has(fragment, "Location 5") || has(fragment, "Float64"));
  EXPECT_EQ(error_of(words, {.entry_point = "main"}),
            "the module has no entry point 'main': it has 'vertex', 'fragment'");
}

}  // namespace
}  // namespace gliss::test
