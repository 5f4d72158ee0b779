// A module with a little of everything, for the tests of the reader, writer and disassembler.
#pragma once

#include <string_view>

namespace gliss::test {

inline constexpr std::string_view kSampleModule = R"(
  OpCapability Shader
  OpCapability Int64
  %std450 = OpExtInstImport "GLSL.std.450"
  OpMemoryModel Logical GLSL450
  OpEntryPoint Fragment %main "main" %uv %color
  OpEntryPoint GLCompute %count "count"
  OpExecutionMode %main OriginUpperLeft
  OpExecutionMode %count LocalSize 4 2 1
  %file = OpString "caf\"e.frag"
  OpSource GLSL 450 %file "void main() {}"
  OpName %main "main"
  OpName %Data "Data"
  OpMemberName %Data 1 "values"
  OpDecorate %uv Location 0
  OpDecorate %color Location 0
  OpDecorate %color RelaxedPrecision
  OpDecorate %floats ArrayStride 4
  OpDecorate %Data BufferBlock
  OpMemberDecorate %Data 0 Offset 0
  OpMemberDecorate %Data 1 Offset 8
  OpDecorate %data DescriptorSet 0
  OpDecorate %data Binding 0
  OpDecorate %picture DescriptorSet 0
  OpDecorate %picture Binding 1
  OpDecorate %limit SpecId 3
  OpDecorate %sum NoContraction
  %void = OpTypeVoid
  %bool = OpTypeBool
  %int = OpTypeInt 32 1
  %long = OpTypeInt 64 1
  %float = OpTypeFloat 32
  %vec2 = OpTypeVector %float 2
  %vec4 = OpTypeVector %float 4
  %floats = OpTypeRuntimeArray %float
  %Data = OpTypeStruct %long %floats
  %image = OpTypeImage %float 2D 0 0 0 1 Unknown
  %sampler2D = OpTypeSampledImage %image
  %procedure = OpTypeFunction %void
  %unary = OpTypeFunction %float %float
  %in_vec2 = OpTypePointer Input %vec2
  %out_vec4 = OpTypePointer Output %vec4
  %to_data = OpTypePointer Uniform %Data
  %to_long = OpTypePointer Uniform %long
  %to_float = OpTypePointer Uniform %float
  %to_sampler = OpTypePointer UniformConstant %sampler2D
  %zero = OpConstant %int 0
  %one = OpConstant %int 1
  %half = OpConstant %float 0.5
  %tiny = OpConstant %float 0x1p-140
  %limit = OpSpecConstant %int -7
  %bound = OpSpecConstantOp %int IAdd %limit %one
  %uv = OpVariable %in_vec2 Input
  %color = OpVariable %out_vec4 Output
  %data = OpVariable %to_data Uniform
  %picture = OpVariable %to_sampler UniformConstant

  %main = OpFunction %void None %procedure
  %start = OpLabel
  OpLine %file 1 2
  %where = OpLoad %vec2 %uv
  %texture = OpLoad %sampler2D %picture
  %bias = OpFunctionCall %float %root %half
  %texel = OpImageSampleImplicitLod %vec4 %texture %where Bias %bias
  OpStore %color %texel
  OpReturn
  OpFunctionEnd

  %root = OpFunction %float None %unary
  %x = OpFunctionParameter %float
  %body = OpLabel
  %sum = OpFAdd %float %x %tiny
  %y = OpExtInst %float %std450 Sqrt %sum
  OpReturnValue %y
  OpFunctionEnd

  %count = OpFunction %void None %procedure
  %entry = OpLabel
  OpBranch %header
  %header = OpLabel
  %i = OpPhi %int %zero %entry %next %latch
  %more = OpSLessThan %bool %i %bound
  OpLoopMerge %exit %latch Unroll
  OpBranchConditional %more %trip %exit
  %trip = OpLabel
  %key_at = OpAccessChain %to_long %data %zero
  %key = OpLoad %long %key_at Volatile|Aligned 8
  OpSelectionMerge %joined None
  OpSwitch %key %joined -5000000000 %hit
  %hit = OpLabel
  %slot = OpAccessChain %to_float %data %one %i
  OpStore %slot %half
  OpBranch %joined
  %joined = OpLabel
  OpBranch %latch
  %latch = OpLabel
  %next = OpIAdd %int %i %one
  OpBranch %header
  %exit = OpLabel
  OpReturn
  OpFunctionEnd
)";

}  // namespace gliss::test
