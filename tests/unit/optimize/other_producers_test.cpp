// Shapes that other producers write and GLSL does not.
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "gliss/optimize.h"
#include "support/spirv_tools.h"

namespace gliss::test {
namespace {

struct Parts {
  std::string extensions;
  std::string imports;
  std::string modes;
  std::string strings;
  std::string decorations;
  std::string globals;
  std::string body;
  std::string trailer;
};

// A compute shader whose buffer has its words at %first and %second. `body` ends the entry block.
std::vector<uint32_t> module_of(const Parts& parts) {
  return assemble(R"(
    OpCapability Shader
    OpCapability VariablePointers
  )" + parts.extensions +
                      R"(
    OpExtension "SPV_KHR_variable_pointers"
    )" + parts.imports +
                      R"(
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main"
    OpExecutionMode %main LocalSize 1 1 1
  )" + parts.modes + "\n" +
                      parts.strings + R"(
    OpDecorate %Data Block
    OpMemberDecorate %Data 0 Offset 0
    OpMemberDecorate %Data 1 Offset 4
    OpDecorate %data DescriptorSet 0
    OpDecorate %data Binding 0
  )" + parts.decorations +
                      R"(
    %void = OpTypeVoid
    %bool = OpTypeBool
    %int = OpTypeInt 32 1
    %action = OpTypeFunction %void
    %Data = OpTypeStruct %int %int
    %to_data = OpTypePointer StorageBuffer %Data
    %to_int = OpTypePointer StorageBuffer %int
    %data = OpVariable %to_data StorageBuffer
    %zero = OpConstant %int 0
    %one = OpConstant %int 1
  )" + parts.globals +
                      R"(
    %main = OpFunction %void None %action
    %entry = OpLabel
    %first = OpAccessChain %to_int %data %zero
    %second = OpAccessChain %to_int %data %one
    %given = OpLoad %int %first
    %is_zero = OpIEqual %bool %given %zero
  )" + parts.body + "\nOpReturn\nOpFunctionEnd\n" +
                      parts.trailer,
                  parts.modes.empty() ? SpirvVersion::V1_0 : SpirvVersion::V1_2);
}

std::string optimized_text(const Parts& parts) {
  const OptimizeResult result = optimize(module_of(parts));
  EXPECT_TRUE(result.diagnostics.empty()) << result.diagnostics.front().message;
  EXPECT_EQ(validation_error(result.words, {.target = {.env = TargetEnv::Vulkan1_3}}), "");
  return disassemble(result.words);
}

TEST(OtherProducers, VolatileLoadsThroughAVariablePointerStayApart) {
  const std::string text =
      optimized_text({.decorations = "OpMemberDecorate %Data 1 Volatile", .body = R"(
    %either = OpSelect %to_int %is_zero %first %second
    %before = OpLoad %int %either
    %after = OpLoad %int %either
    %change = OpISub %int %after %before
    OpStore %first %change)"});
  EXPECT_NE(text.find("OpISub"), std::string::npos);
}

TEST(OtherProducers, ALaterVersionOfDebugInformationIsKeptOrStripped) {
  const Parts parts = {.extensions = R"(OpExtension "SPV_KHR_non_semantic_info")",
                       .imports = R"(%debug = OpExtInstImport "NonSemantic.Shader.DebugInfo.101")",
                       .strings = R"(%file = OpString "a.comp")",
                       .globals = R"(
    %uint = OpTypeInt 32 0
    %two = OpConstant %uint 2
    %source = OpExtInst %void %debug DebugSource %file
    %unit = OpExtInst %void %debug DebugCompilationUnit %two %two %source %two)",
                       .body = R"(
    %line = OpExtInst %void %debug DebugLine %source %two %two %two %two
    OpStore %second %given)"};
  const std::string text = optimized_text(parts);
  EXPECT_NE(text.find("DebugLine"), std::string::npos);
  EXPECT_NE(text.find("DebugInfo.101"), std::string::npos);
  EXPECT_EQ(text.find("DebugInfo.100"), std::string::npos);
  const OptimizeResult stripped = optimize(module_of(parts), {.strip_debug_info = true});
  ASSERT_TRUE(stripped.succeeded());
  EXPECT_EQ(disassemble(stripped.words).find("NonSemantic"), std::string::npos);
}

TEST(OtherProducers, FastMathDefaultsStayAndHoldBackFolding) {
  const std::string text =
      optimized_text({.extensions = R"(
    OpCapability FloatControls2
    OpExtension "SPV_KHR_float_controls2")",
                      .modes = "OpExecutionModeId %main FPFastMathDefault %float %zero",
                      .globals = R"(
    %float = OpTypeFloat 32
    %nothing = OpConstant %float 0)",
                      .body = R"(
    %real = OpBitcast %float %given
    %product = OpFMul %float %real %nothing
    %bits = OpBitcast %int %product
    OpStore %second %bits)"});
  EXPECT_NE(text.find("FPFastMathDefault %float"), std::string::npos);
  EXPECT_NE(text.find("OpFMul"), std::string::npos);
}

TEST(OtherProducers, ARoundedValueIsLoadedAgain) {
  const std::string text = optimized_text({.extensions = R"(
    OpCapability StorageBuffer16BitAccess
    OpExtension "SPV_KHR_16bit_storage")",
                                           .decorations = R"(
    OpDecorate %Halves Block
    OpMemberDecorate %Halves 0 Offset 0
    OpDecorate %halves DescriptorSet 0
    OpDecorate %halves Binding 1
    OpDecorate %rounded FPRoundingMode RTZ)",
                                           .globals = R"(
    %float = OpTypeFloat 32
    %half = OpTypeFloat 16
    %Halves = OpTypeStruct %half
    %to_halves = OpTypePointer StorageBuffer %Halves
    %to_half = OpTypePointer StorageBuffer %half
    %halves = OpVariable %to_halves StorageBuffer)",
                                           .body = R"(
    %wide = OpBitcast %float %given
    %rounded = OpFConvert %half %wide
    %place = OpAccessChain %to_half %halves %zero
    OpStore %place %rounded
    %again = OpLoad %half %place
    %widened = OpFConvert %float %again
    %bits = OpBitcast %int %widened
    OpStore %first %bits)"});
  EXPECT_NE(text.find("OpLoad %half"), std::string::npos);
}

TEST(OtherProducers, AVariableThatHoldsALogicalPointerStaysValid) {
  const std::string text = optimized_text({.globals = R"(
    %to_pointer = OpTypePointer Private %to_int
    %held = OpVariable %to_pointer Private)",
                                           .body = R"(
    OpStore %held %first
    OpSelectionMerge %merge None
    OpBranchConditional %is_zero %then %merge
    %then = OpLabel
    OpStore %held %second
    OpBranch %merge
    %merge = OpLabel
    %chosen = OpLoad %to_int %held
    OpStore %chosen %one)"});
  EXPECT_EQ(text.find("AliasedPointer"), std::string::npos);
}

TEST(OtherProducers, ANegatedComparisonKeepsItsFastMathMode) {
  const std::string text = optimized_text(
      {.extensions = "OpCapability FloatControls2\nOpExtension \"SPV_KHR_float_controls2\"",
       .decorations = "OpDecorate %is_number FPFastMathMode None",
       .globals = "%float = OpTypeFloat 32",
       .body = R"(
    %real = OpBitcast %float %given
    %is_number = OpFOrdEqual %bool %real %real
    %is_nan = OpLogicalNot %bool %is_number
    %as_int = OpSelect %int %is_nan %one %zero
    OpStore %first %as_int)"});
  EXPECT_NE(text.find("FPFastMathMode"), std::string::npos);
}

TEST(OtherProducers, SpecializingRefusesToResizeAnArrayThatIsConstructed) {
  const std::vector<uint32_t> words =
      module_of({.decorations = "OpDecorate %length SpecId 0",
                 .globals = R"(
    %length = OpSpecConstant %int 2
    %pair = OpTypeArray %int %length)",
                 .body = "%both = OpCompositeConstruct %pair %given %one"});
  EXPECT_TRUE(optimize(words, {.specializations = {{0, "2"}}}).succeeded());
  EXPECT_FALSE(optimize(words, {.specializations = {{0, "3"}}}).succeeded());
}

TEST(OtherProducers, ANonSemanticInstructionStaysAfterTheFunctionThatItNames) {
  const std::string text =
      optimized_text({.extensions = "OpExtension \"SPV_KHR_non_semantic_info\"",
                      .imports = "%notes = OpExtInstImport \"NonSemantic.Notes\"",
                      .trailer = "%note = OpExtInst %void %notes 1 %main %data"});
  EXPECT_NE(text.find("OpExtInst %void", text.find("OpFunctionEnd")), std::string::npos);
}

}  // namespace
}  // namespace gliss::test
