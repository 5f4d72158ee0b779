#include "glsl/check/hlsl_words.h"

#include "base/format.h"
#include "base/static_table.h"

namespace gliss::glsl {
namespace {

struct HlslWord {
  InlineText<33> hlsl;
  InlineText<35> glsl;
};

constexpr HlslWord kRenamedWords[] = {
    {"lerp", "mix"},
    {"frac", "fract"},
    {"rsqrt", "inversesqrt"},
    {"atan2", "atan"},
    {"mad", "fma"},
    {"ddx", "dFdx"},
    {"ddy", "dFdy"},
    {"ddx_fine", "dFdxFine"},
    {"ddy_fine", "dFdyFine"},
    {"ddx_coarse", "dFdxCoarse"},
    {"ddy_coarse", "dFdyCoarse"},
    {"countbits", "bitCount"},
    {"reversebits", "bitfieldReverse"},
    {"firstbitlow", "findLSB"},
    {"firstbithigh", "findMSB"},
    {"tex2D", "texture"},
    {"tex3D", "texture"},
    {"texCUBE", "texture"},
    {"tex2Dproj", "textureProj"},
    {"tex2Dgrad", "textureGrad"},
    {"GroupMemoryBarrierWithGroupSync", "barrier"},
    {"GroupMemoryBarrier", "memoryBarrierShared"},
    {"AllMemoryBarrier", "memoryBarrier"},
    {"WaveIsFirstLane", "subgroupElect"},
    {"WaveActiveAnyTrue", "subgroupAny"},
    {"WaveActiveAllTrue", "subgroupAll"},
    {"WaveActiveBallot", "subgroupBallot"},
    {"WaveActiveSum", "subgroupAdd"},
    {"WaveActiveMin", "subgroupMin"},
    {"WaveActiveMax", "subgroupMax"},
    {"WavePrefixSum", "subgroupExclusiveAdd"},
    {"WaveReadLaneFirst", "subgroupBroadcastFirst"},
    {"WaveReadLaneAt", "subgroupShuffle"},
    {"NonUniformResourceIndex", "nonuniformEXT"},
    {"groupshared", "shared"},
    {"nointerpolation", "flat"},
    {"Texture1D", "texture1D"},
    {"Texture2D", "texture2D"},
    {"Texture3D", "texture3D"},
    {"TextureCube", "textureCube"},
    {"Texture2DArray", "texture2DArray"},
    {"SamplerState", "sampler"},
    {"SamplerComparisonState", "samplerShadow"},
    {"SV_VertexID", "gl_VertexIndex"},
    {"SV_InstanceID", "gl_InstanceIndex"},
    {"SV_IsFrontFace", "gl_FrontFacing"},
    {"SV_DispatchThreadID", "gl_GlobalInvocationID"},
    {"SV_GroupThreadID", "gl_LocalInvocationID"},
    {"SV_GroupIndex", "gl_LocalInvocationIndex"},
    {"SV_GroupID", "gl_WorkGroupID"},
};

// These need more than another word. `fmod` is not `mod`, which differs for negative numbers.
constexpr HlslWord kRephrasedWords[] = {
    {"saturate", "clamp(x, 0.0, 1.0)"},
    {"mul", "a * b"},
    {"rcp", "1.0 / x"},
    {"fmod", "x - y * trunc(x / y)"},
    {"log10", "log(x) / log(10.0)"},
    {"sincos", "s = sin(x), c = cos(x)"},
    {"clip", "if (x < 0.0) discard"},
    {"asfloat", "uintBitsToFloat(x)"},
    {"asint", "floatBitsToInt(x)"},
    {"asuint", "floatBitsToUint(x)"},
    {"f16tof32", "unpackHalf2x16(x).x"},
    {"f32tof16", "packHalf2x16(vec2(x, 0.0))"},
    {"tex2Dlod", "textureLod(s, uv, lod)"},
    {"InterlockedAdd", "old = atomicAdd(memory, x)"},
    {"InterlockedMin", "old = atomicMin(memory, x)"},
    {"InterlockedMax", "old = atomicMax(memory, x)"},
    {"InterlockedOr", "old = atomicOr(memory, x)"},
    {"InterlockedAnd", "old = atomicAnd(memory, x)"},
    {"InterlockedExchange", "old = atomicExchange(memory, x)"},
    {"cbuffer", "uniform Name { ... };"},
    {"StructuredBuffer", "readonly buffer Name { T a[]; };"},
    {"RWStructuredBuffer", "buffer Name { T a[]; };"},
    {"RWTexture2D", "uniform image2D"},
    {"RWTexture3D", "uniform image3D"},
};

// HLSL writes `float3` and `float3x4`. Its `half` has 32 bits unless a flag says otherwise.
struct HlslScalar {
  InlineText<11> hlsl;
  InlineText<7> vector;
  InlineText<7> matrix;
};

constexpr HlslScalar kHlslScalars[] = {
    {"float", "vec", "mat"},    {"half", "vec", "mat"}, {"min16float", "vec", "mat"},
    {"double", "dvec", "dmat"}, {"int", "ivec", ""},    {"uint", "uvec", ""},
    {"bool", "bvec", ""},
};

std::optional<GlslEquivalent> with_dimensions(const HlslScalar& scalar, std::string_view size) {
  const auto is_count = [](char digit) { return digit >= '2' && digit <= '4'; };
  if (size.size() == 1 && is_count(size[0])) {
    return GlslEquivalent{format("{}{}", scalar.vector.view(), size)};
  }
  const std::string_view matrix = scalar.matrix.view();
  if (matrix.empty() || size.size() != 3 || !is_count(size[0]) || size[1] != 'x' ||
      !is_count(size[2])) {
    return std::nullopt;
  }
  // HLSL counts the rows first, and GLSL the columns.
  const char rows = size[0];
  const char columns = size[2];
  return GlslEquivalent{rows == columns ? format("{}{}", matrix, rows)
                                        : format("{}{}x{}", matrix, columns, rows)};
}

}  // namespace

std::optional<GlslEquivalent> glsl_for_hlsl(std::string_view word) {
  for (const HlslWord& row : kRenamedWords) {
    if (row.hlsl.view() == word) {
      return GlslEquivalent{std::string(row.glsl.view())};
    }
  }
  for (const HlslWord& row : kRephrasedWords) {
    if (row.hlsl.view() == word) {
      return GlslEquivalent{std::string(row.glsl.view()), false};
    }
  }
  for (const HlslScalar& scalar : kHlslScalars) {
    if (word.starts_with(scalar.hlsl.view())) {
      return with_dimensions(scalar, word.substr(scalar.hlsl.view().size()));
    }
  }
  return std::nullopt;
}

}  // namespace gliss::glsl
