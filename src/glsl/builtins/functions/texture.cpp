// Texture functions: GLSL 4.60 section 8.9, those of earlier versions, and their extensions.
//
// A row names the shapes that a function takes; image_signature() works out its parameters. A shape
// that the language lacks needs no row of its own, since a shader cannot declare such a sampler.

#include "glsl/builtins/functions/notation.h"

namespace gliss::glsl {
namespace {

using namespace notation;
using enum Shape;
using enum ImageFeature;

constexpr Shapes kPlain = {D1, D2, D3, D1Shadow, D2Shadow};
constexpr Shapes kLayered = kPlain | Shapes{D1Array, D2Array, D1ArrayShadow};
constexpr Shapes kRects = {Rect, RectShadow};
constexpr Shapes kCubes = {Cube, CubeArray};
constexpr Shapes kExternals = {External, Yuv};
constexpr Shapes kMultisampled = {MS, MSArray};
constexpr Shapes kShadowArrays = {D2ArrayShadow, CubeArrayShadow};
constexpr Shapes kMipmapped = kLayered | kCubes | kShadowArrays | CubeShadow;
constexpr Shapes kOffsettable = kLayered | kRects | D2ArrayShadow;
constexpr Shapes kFetchable = {D1, D2, D3, Rect, D1Array, D2Array};
constexpr Shapes kFlatColors = {D2, D2Array};
constexpr Shapes kFlatShadows = {D2Shadow, D2ArrayShadow};
constexpr Shapes kFlatGatherable = kFlatColors | kFlatShadows | kRects;
constexpr Shapes kGatherable = kFlatGatherable | kCubes | CubeShadow | CubeArrayShadow;
// No 1D texture is sparse.
constexpr Shapes kSparseFlat = {D2, D3, D2Array, D2Shadow};
constexpr Shapes kSparseCubes = kCubes | CubeShadow;

constexpr Availability kGlsl130 = since(130, 300);
// glslc goes beyond the specification in these two.
constexpr Availability kEarlyQueryLod = desktop(150).in(Stage::Fragment).under(kSpirvRules);
constexpr Availability kShadowGrad = kGlsl130.under(kSpirvRules);
constexpr Availability kShadowLod = only(EXT_texture_shadow_lod);
constexpr Availability kQueryLod = desktop(400).in(Stage::Fragment);
constexpr Availability kFullGather = since(400, 310) | ARB_gpu_shader5 | NV_gpu_shader5;
constexpr Availability kFirstGather = only(ARB_texture_gather);
constexpr Availability kSparse = only(ARB_sparse_texture2);
constexpr Availability kClamped = only(ARB_sparse_texture_clamp);
constexpr Availability kGatherLod = only(AMD_texture_gather_bias_lod);
constexpr Availability kShapedGather = only(QCOM_image_processing3);
constexpr Availability kFootprint = only(NV_shader_texture_footprint);

// The functions that name their sampler's shape were never part of GLSL for SPIR-V.
constexpr Availability legacy(Availability where) {
  return where.until(420, 300).under(kDriverRules);
}
constexpr Availability kLegacy = legacy(kAlways);
constexpr Availability kLegacyDesktop = legacy(desktop(110));
constexpr Availability kLegacy3D = legacy(desktop(110) | OES_texture_3D);
constexpr Availability kLegacyRect = legacy(desktop(140) | ARB_texture_rectangle);
constexpr Availability kLegacyArray = only(EXT_texture_array).under(kDriverRules);
constexpr Availability kLegacyShadowEs = legacy(only(EXT_shadow_samplers));
constexpr Availability kLegacyLodEs = legacy(only(EXT_shader_texture_lod)).in(Stage::Fragment);
constexpr Availability kLegacyGrad = only(ARB_shader_texture_lod);
constexpr Availability kShader4 = only(EXT_gpu_shader4).under(Rules::OpenGL);
// Before GLSL 1.30, a fragment shader cannot choose a level without an extension.
constexpr Availability kVertexLod = kLegacy.in(Stage::Vertex);
constexpr Availability kVertexLod3D = kLegacy3D.in(Stage::Vertex);
constexpr Availability kAnyLod = legacy(desktop(130) | ARB_shader_texture_lod);

constexpr Action sample(ImageFeatures features = {}) {
  return access(ImageOperation::Sample, features);
}
constexpr Action shadow(ImageFeatures features = {}) { return sample(features | ShadowVector); }
constexpr Action fetch(ImageFeatures features = {}) {
  return access(ImageOperation::Fetch, features | Lod);
}
constexpr Action gather(ImageFeatures features = {}) {
  return access(ImageOperation::Gather, features | Component);
}
// `mode` chooses which four texels OpImageGatherQCOM reads.
constexpr Action shaped_gather(int mode, ImageFeatures features = {}) {
  return gather(features).then(constant(mode));
}
constexpr Action footprint(ImageFeatures features) {
  return access(ImageOperation::Footprint, features);
}

constexpr Family floats(Shapes shapes) { return {ScalarType::Float, shapes}; }

// clang-format off
constexpr BuiltinFunction kRows[] = {
    {"textureSize",        kByImage, images(kMipmapped | kRects | kMultisampled | kExternals | Buffer), kGlsl130, access(ImageOperation::TextureSize, Lod)},
    {"textureQueryLod",    kByImage, images(kMipmapped),    kQueryLod | ARB_texture_query_lod, access(ImageOperation::QueryLod)},
    {"textureQueryLod",    kByImage, images(kMipmapped),    kComputeDerivatives.waived(), access(ImageOperation::QueryLod)},
    {"textureQueryLod",    kByImage, images(kMipmapped),    kEarlyQueryLod, access(ImageOperation::QueryLod)},
    {"textureQueryLOD",    kByImage, images(kMipmapped),    only(ARB_texture_query_lod).in(Stage::Fragment).waived(), access(ImageOperation::QueryLod)},
    {"textureQueryLevels", kByImage, images(kMipmapped),    desktop(430) | ARB_texture_query_levels, access(ImageOperation::Levels)},
    {"textureSamples",     kByImage, images(kMultisampled), desktop(450) | ARB_shader_texture_image_samples, access(ImageOperation::TextureSamples)},

    {"texture",               kByImage, images((kMipmapped - kShadowArrays) | kExternals), kGlsl130, sample(Bias)},
    {"texture",               kByImage, images(kShadowArrays | kRects),       kGlsl130,     sample()},
    {"texture",               kByImage, images(kShadowArrays),                kShadowLod,   sample(Bias)},
    {"textureProj",           kByImage, images(kPlain | kExternals),          kGlsl130,     sample({Proj, Bias})},
    {"textureProj",           kByImage, images(kRects),                       kGlsl130,     sample(Proj)},
    {"textureLod",            kByImage, images(kLayered | kCubes),            kGlsl130,     sample(Lod)},
    {"textureLod",            kByImage, images(kShadowArrays | CubeShadow),   kShadowLod,   sample(Lod)},
    {"textureOffset",         kByImage, images(kLayered),                     kGlsl130,     sample({Offset, Bias})},
    {"textureOffset",         kByImage, images(kRects | D2ArrayShadow),       desktop(130), sample(Offset)},
    {"textureOffset",         kByImage, images(D2ArrayShadow),                kShadowLod,   sample({Offset, Bias})},
    {"textureProjOffset",     kByImage, images(kPlain),                       kGlsl130,     sample({Proj, Offset, Bias})},
    {"textureProjOffset",     kByImage, images(kRects),                       kGlsl130,     sample({Proj, Offset})},
    {"textureLodOffset",      kByImage, images(kLayered),                     kGlsl130,     sample({Lod, Offset})},
    {"textureLodOffset",      kByImage, images(D2ArrayShadow),                kShadowLod,   sample({Lod, Offset})},
    {"textureProjLod",        kByImage, images(kPlain),                       kGlsl130,     sample({Proj, Lod})},
    {"textureProjLodOffset",  kByImage, images(kPlain),                       kGlsl130,     sample({Proj, Lod, Offset})},
    {"textureGrad",           kByImage, images(kOffsettable | kSparseCubes),  kGlsl130,     sample(Grad)},
    {"textureGrad",           kByImage, images(CubeArrayShadow),              kShadowGrad,  sample(Grad)},
    {"textureGradOffset",     kByImage, images(kOffsettable),                 kGlsl130,     sample({Grad, Offset})},
    {"textureProjGrad",       kByImage, images(kPlain | kRects),              kGlsl130,     sample({Proj, Grad})},
    {"textureProjGradOffset", kByImage, images(kPlain | kRects),              kGlsl130,     sample({Proj, Grad, Offset})},
    {"texelFetch",            kByImage, images(kFetchable | kMultisampled | kExternals | Buffer), kGlsl130, fetch()},
    {"texelFetchOffset",      kByImage, images(kFetchable),                   kGlsl130,     fetch(Offset)},

    {"textureGather",        kByImage, images(kGatherable),                 kFullGather,  gather()},
    {"textureGather",        kByImage, images(kFlatColors | kCubes),        kFirstGather, access(ImageOperation::Gather)},
    {"textureGather",        kByImage, images(kFlatColors | kCubes),        kGatherLod,   gather(Bias)},
    {"textureGatherOffset",  kByImage, images(kFlatGatherable),             kGpuShader5,  gather(Offset)},
    {"textureGatherOffset",  kByImage, images(kFlatColors | kFlatShadows),  es(310),      gather(Offset).checking(CallRule::ConstantOffset)},
    {"textureGatherOffset",  kByImage, images(kFlatColors),                 kFirstGather, access(ImageOperation::Gather, Offset).checking(CallRule::ConstantOffset)},
    {"textureGatherOffset",  kByImage, images(kFlatColors),                 kGatherLod,   gather({Offset, Bias})},
    {"textureGatherOffsets", kByImage, images(kFlatGatherable),             kGpuShader5.waived(), gather(Offsets)},
    {"textureGatherOffsets", kByImage, images(kFlatColors),                 kGatherLod,   gather({Offsets, Bias})},

    {"sparseTexelsResidentARB",       "bool(int)", kNoGeneric,                             kSparse,    effect(Op::ImageSparseTexelsResident)},
    {"sparseTextureARB",              kByImage, images(kSparseFlat | kSparseCubes),        kSparse,    sample({Sparse, Bias})},
    {"sparseTextureARB",              kByImage, images(kShadowArrays | kRects),            kSparse,    sample(Sparse)},
    {"sparseTextureLodARB",           kByImage, images(kSparseFlat | kCubes),              kSparse,    sample({Sparse, Lod})},
    {"sparseTextureOffsetARB",        kByImage, images(kSparseFlat),                       kSparse,    sample({Sparse, Offset, Bias})},
    {"sparseTextureOffsetARB",        kByImage, images(kRects | D2ArrayShadow),            kSparse,    sample({Sparse, Offset})},
    {"sparseTextureLodOffsetARB",     kByImage, images(kSparseFlat),                       kSparse,    sample({Sparse, Lod, Offset})},
    {"sparseTextureGradARB",          kByImage, images(kFlatGatherable | kSparseCubes | D3), kSparse,  sample({Sparse, Grad})},
    {"sparseTextureGradOffsetARB",    kByImage, images(kFlatGatherable | D3),              kSparse,    sample({Sparse, Grad, Offset})},
    {"sparseTexelFetchARB",           kByImage, images(kFlatColors | kMultisampled | D3 | Rect), kSparse, fetch(Sparse)},
    {"sparseTexelFetchOffsetARB",     kByImage, images(kFlatColors | D3 | Rect),           kSparse,    fetch({Sparse, Offset})},
    {"sparseTextureGatherARB",        kByImage, images(kGatherable),                       kSparse,    gather(Sparse)},
    {"sparseTextureGatherARB",        kByImage, images(kFlatColors | kCubes),              kGatherLod, gather({Sparse, Bias})},
    {"sparseTextureGatherOffsetARB",  kByImage, images(kFlatGatherable),                   kSparse,    gather({Sparse, Offset})},
    {"sparseTextureGatherOffsetARB",  kByImage, images(kFlatColors),                       kGatherLod, gather({Sparse, Offset, Bias})},
    {"sparseTextureGatherOffsetsARB", kByImage, images(kFlatGatherable),                   kSparse,    gather({Sparse, Offsets})},
    {"sparseTextureGatherOffsetsARB", kByImage, images(kFlatColors),                       kGatherLod, gather({Sparse, Offsets, Bias})},

    {"textureClampARB",                 kByImage, images(kMipmapped - kShadowArrays),   kClamped, sample({Clamp, Bias})},
    {"textureClampARB",                 kByImage, images(kShadowArrays),                kClamped, sample(Clamp)},
    {"textureOffsetClampARB",           kByImage, images(kLayered),                     kClamped, sample({Clamp, Offset, Bias})},
    {"textureOffsetClampARB",           kByImage, images(D2ArrayShadow),                kClamped, sample({Clamp, Offset})},
    {"textureGradClampARB",             kByImage, images(kMipmapped - CubeArrayShadow), kClamped, sample({Clamp, Grad})},
    {"textureGradClampARB",             kByImage, images(CubeArrayShadow),              kClamped.under(kSpirvRules), sample({Clamp, Grad})},
    {"textureGradOffsetClampARB",       kByImage, images(kLayered | D2ArrayShadow),     kClamped, sample({Clamp, Grad, Offset})},
    {"sparseTextureClampARB",           kByImage, images(kSparseFlat | kSparseCubes),   kClamped, sample({Sparse, Clamp, Bias})},
    {"sparseTextureClampARB",           kByImage, images(kShadowArrays),                kClamped, sample({Sparse, Clamp})},
    {"sparseTextureOffsetClampARB",     kByImage, images(kSparseFlat),                  kClamped, sample({Sparse, Clamp, Offset, Bias})},
    {"sparseTextureOffsetClampARB",     kByImage, images(D2ArrayShadow),                kClamped, sample({Sparse, Clamp, Offset})},
    {"sparseTextureGradClampARB",       kByImage, images(kSparseFlat | kSparseCubes | D2ArrayShadow), kClamped, sample({Sparse, Clamp, Grad})},
    {"sparseTextureGradOffsetClampARB", kByImage, images(kSparseFlat | D2ArrayShadow),  kClamped, sample({Sparse, Clamp, Grad, Offset})},

    {"textureGatherLodAMD",              kByImage, images(kFlatColors | kCubes), kGatherLod, gather(Lod)},
    {"textureGatherLodOffsetAMD",        kByImage, images(kFlatColors),          kGatherLod, gather({Lod, Offset})},
    {"textureGatherLodOffsetsAMD",       kByImage, images(kFlatColors),          kGatherLod, gather({Lod, Offsets})},
    {"sparseTextureGatherLodAMD",        kByImage, images(kFlatColors | kCubes), kGatherLod, gather({Sparse, Lod})},
    {"sparseTextureGatherLodOffsetAMD",  kByImage, images(kFlatColors),          kGatherLod, gather({Sparse, Lod, Offset})},
    {"sparseTextureGatherLodOffsetsAMD", kByImage, images(kFlatColors),          kGatherLod, gather({Sparse, Lod, Offsets})},
    {"fragmentMaskFetchAMD", kByImage, images(kMultisampled | SubpassMS), only(AMD_shader_fragment_mask).waived(), access(ImageOperation::FetchFragmentMask)},
    {"fragmentFetchAMD",     kByImage, images(kMultisampled | SubpassMS), only(AMD_shader_fragment_mask).waived(), access(ImageOperation::FetchFragment)},

    {"textureGather4x1QCOM",        kByImage, images(kFlatColors), kShapedGather, shaped_gather(0)},
    {"textureGather4x1OffsetQCOM",  kByImage, images(kFlatColors), kShapedGather, shaped_gather(0, Offset)},
    {"textureGatherDQCOM",          kByImage, images(kFlatColors), kShapedGather, shaped_gather(1)},
    {"textureGatherDOffsetQCOM",    kByImage, images(kFlatColors), kShapedGather, shaped_gather(1, Offset)},
    {"textureGatherH2QCOM",         kByImage, images(kFlatColors), kShapedGather, shaped_gather(2)},
    {"textureGatherH2OffsetQCOM",   kByImage, images(kFlatColors), kShapedGather, shaped_gather(2, Offset)},
    {"textureGatherV2QCOM",         kByImage, images(kFlatColors), kShapedGather, shaped_gather(3)},
    {"textureGatherV2OffsetQCOM",   kByImage, images(kFlatColors), kShapedGather, shaped_gather(3, Offset)},

    {"textureFootprintNV",          kByImage, images({D2, D3}), kFootprint, footprint(Bias)},
    {"textureFootprintClampNV",     kByImage, images({D2, D3}), kFootprint, footprint({Clamp, Bias})},
    {"textureFootprintLodNV",       kByImage, images({D2, D3}), kFootprint, footprint(Lod)},
    {"textureFootprintGradNV",      kByImage, images(D2),       kFootprint, footprint(Grad)},
    {"textureFootprintGradClampNV", kByImage, images(D2),       kFootprint, footprint({Grad, Clamp})},

    {"texture1D",          kByImage, floats(D1),         kLegacyDesktop, sample(Bias)},
    {"texture1D",          kByImage, images(D1),         kShader4,       sample(Bias)},
    {"texture1DProj",      kByImage, floats(D1),         kLegacyDesktop, sample({Proj, Bias})},
    {"texture1DProj",      kByImage, images(D1),         kShader4,       sample({Proj, Bias})},
    {"texture1DLod",       kByImage, floats(D1),         kAnyLod,        sample(Lod)},
    {"texture1DLod",       kByImage, floats(D1),         kLegacyDesktop.in(Stage::Vertex), sample(Lod)},
    {"texture1DLod",       kByImage, images(D1),         kShader4,       sample(Lod)},
    {"texture1DProjLod",   kByImage, floats(D1),         kAnyLod,        sample({Proj, Lod})},
    {"texture1DProjLod",   kByImage, floats(D1),         kLegacyDesktop.in(Stage::Vertex), sample({Proj, Lod})},
    {"texture1DProjLod",   kByImage, images(D1),         kShader4,       sample({Proj, Lod})},
    {"texture2D",          kByImage, floats(D2),         kLegacy,        sample(Bias)},
    {"texture2D",          kByImage, floats(External),   kLegacy,        sample()},
    {"texture2D",          kByImage, images(D2),         kShader4,       sample(Bias)},
    {"texture2DProj",      kByImage, floats(D2),         kLegacy,        sample({Proj, Bias})},
    {"texture2DProj",      kByImage, floats(External),   kLegacy,        sample(Proj)},
    {"texture2DProj",      kByImage, images(D2),         kShader4,       sample({Proj, Bias})},
    {"texture2DLod",       kByImage, floats(D2),         kAnyLod,        sample(Lod)},
    {"texture2DLod",       kByImage, floats(D2),         kVertexLod,     sample(Lod)},
    {"texture2DLod",       kByImage, images(D2),         kShader4,       sample(Lod)},
    {"texture2DProjLod",   kByImage, floats(D2),         kAnyLod,        sample({Proj, Lod})},
    {"texture2DProjLod",   kByImage, floats(D2),         kVertexLod,     sample({Proj, Lod})},
    {"texture2DProjLod",   kByImage, images(D2),         kShader4,       sample({Proj, Lod})},
    {"texture3D",          kByImage, floats(D3),         kLegacy3D,      sample(Bias)},
    {"texture3D",          kByImage, images(D3),         kShader4,       sample(Bias)},
    {"texture3DProj",      kByImage, floats(D3),         kLegacy3D,      sample({Proj, Bias})},
    {"texture3DProj",      kByImage, images(D3),         kShader4,       sample({Proj, Bias})},
    {"texture3DLod",       kByImage, floats(D3),         kAnyLod,        sample(Lod)},
    {"texture3DLod",       kByImage, floats(D3),         kVertexLod3D,   sample(Lod)},
    {"texture3DLod",       kByImage, images(D3),         kShader4,       sample(Lod)},
    {"texture3DProjLod",   kByImage, floats(D3),         kAnyLod,        sample({Proj, Lod})},
    {"texture3DProjLod",   kByImage, floats(D3),         kVertexLod3D,   sample({Proj, Lod})},
    {"texture3DProjLod",   kByImage, images(D3),         kShader4,       sample({Proj, Lod})},
    {"textureCube",        kByImage, floats(Cube),       kLegacy,        sample(Bias)},
    {"textureCube",        kByImage, images(Cube),       kShader4,       sample(Bias)},
    {"textureCubeLod",     kByImage, floats(Cube),       kAnyLod,        sample(Lod)},
    {"textureCubeLod",     kByImage, floats(Cube),       kVertexLod,     sample(Lod)},
    {"textureCubeLod",     kByImage, images(Cube),       kShader4,       sample(Lod)},
    {"shadow1D",           kByImage, floats(D1Shadow),   kLegacyDesktop, shadow(Bias)},
    {"shadow1DProj",       kByImage, floats(D1Shadow),   kLegacyDesktop, shadow({Proj, Bias})},
    {"shadow1DLod",        kByImage, floats(D1Shadow),   kAnyLod,        shadow(Lod)},
    {"shadow1DLod",        kByImage, floats(D1Shadow),   kLegacyDesktop.in(Stage::Vertex), shadow(Lod)},
    {"shadow1DLod",        kByImage, images(D1Shadow),   kShader4,       shadow(Lod)},
    {"shadow1DProjLod",    kByImage, floats(D1Shadow),   kAnyLod,        shadow({Proj, Lod})},
    {"shadow1DProjLod",    kByImage, floats(D1Shadow),   kLegacyDesktop.in(Stage::Vertex), shadow({Proj, Lod})},
    {"shadow1DProjLod",    kByImage, images(D1Shadow),   kShader4,       shadow({Proj, Lod})},
    {"shadow2D",           kByImage, floats(D2Shadow),   kLegacyDesktop, shadow(Bias)},
    {"shadow2DProj",       kByImage, floats(D2Shadow),   kLegacyDesktop, shadow({Proj, Bias})},
    {"shadow2DLod",        kByImage, floats(D2Shadow),   kAnyLod,        shadow(Lod)},
    {"shadow2DLod",        kByImage, floats(D2Shadow),   kLegacyDesktop.in(Stage::Vertex), shadow(Lod)},
    {"shadow2DLod",        kByImage, images(D2Shadow),   kShader4,       shadow(Lod)},
    {"shadow2DProjLod",    kByImage, floats(D2Shadow),   kAnyLod,        shadow({Proj, Lod})},
    {"shadow2DProjLod",    kByImage, floats(D2Shadow),   kLegacyDesktop.in(Stage::Vertex), shadow({Proj, Lod})},
    {"shadow2DProjLod",    kByImage, images(D2Shadow),   kShader4,       shadow({Proj, Lod})},
    {"texture2DRect",      kByImage, floats(Rect),       kLegacyRect,    sample()},
    {"texture2DRect",      kByImage, images(Rect),       kShader4,       sample()},
    {"texture2DRectProj",  kByImage, floats(Rect),       kLegacyRect,    sample(Proj)},
    {"texture2DRectProj",  kByImage, images(Rect),       kShader4,       sample(Proj)},
    {"shadow2DRect",       kByImage, floats(RectShadow), kLegacyRect,    shadow()},
    {"shadow2DRectProj",   kByImage, floats(RectShadow), kLegacyRect,    shadow(Proj)},

    {"texture1DArray",    kByImage, floats(D1Array),       kLegacyArray, sample(Bias)},
    {"texture1DArray",    kByImage, images(D1Array),    kShader4,       sample(Bias)},
    {"texture1DArrayLod", kByImage, floats(D1Array),       kLegacyArray, sample(Lod)},
    {"texture1DArrayLod", kByImage, images(D1Array),    kShader4,       sample(Lod)},
    {"texture2DArray",    kByImage, floats(D2Array),       kLegacyArray, sample(Bias)},
    {"texture2DArray",    kByImage, images(D2Array),    kShader4,       sample(Bias)},
    {"texture2DArrayLod", kByImage, floats(D2Array),       kLegacyArray, sample(Lod)},
    {"texture2DArrayLod", kByImage, images(D2Array),    kShader4,       sample(Lod)},
    {"shadow1DArray",     kByImage, floats(D1ArrayShadow), kLegacyArray, shadow(Bias)},
    {"shadow1DArrayLod",  kByImage, floats(D1ArrayShadow), kLegacyArray, shadow(Lod)},
    {"shadow2DArray",     kByImage, floats(D2ArrayShadow), kLegacyArray, shadow()},

    {"shadow2DEXT",          kByImage, floats(D2Shadow), kLegacyShadowEs, sample()},
    {"shadow2DProjEXT",      kByImage, floats(D2Shadow), kLegacyShadowEs, sample(Proj)},
    {"texture2DLodEXT",      kByImage, floats(D2),       kLegacyLodEs,    sample(Lod)},
    {"texture2DProjLodEXT",  kByImage, floats(D2),       kLegacyLodEs,    sample({Proj, Lod})},
    {"textureCubeLodEXT",    kByImage, floats(Cube),     kLegacyLodEs,    sample(Lod)},
    {"texture2DGradEXT",     kByImage, floats(D2),       kLegacyLodEs.in(kAllStages), sample(Grad)},
    {"texture2DProjGradEXT", kByImage, floats(D2),       kLegacyLodEs.in(kAllStages), sample({Proj, Grad})},
    {"textureCubeGradEXT",   kByImage, floats(Cube),     kLegacyLodEs.in(kAllStages), sample(Grad)},

    {"texture1DGradARB",         kByImage, floats(D1),         kLegacyGrad, sample(Grad)},
    {"texture1DProjGradARB",     kByImage, floats(D1),         kLegacyGrad, sample({Proj, Grad})},
    {"texture2DGradARB",         kByImage, floats(D2),         kLegacyGrad, sample(Grad)},
    {"texture2DProjGradARB",     kByImage, floats(D2),         kLegacyGrad, sample({Proj, Grad})},
    {"texture3DGradARB",         kByImage, floats(D3),         kLegacyGrad, sample(Grad)},
    {"texture3DProjGradARB",     kByImage, floats(D3),         kLegacyGrad, sample({Proj, Grad})},
    {"textureCubeGradARB",       kByImage, floats(Cube),       kLegacyGrad, sample(Grad)},
    {"texture2DRectGradARB",     kByImage, floats(Rect),       kLegacyGrad, sample(Grad)},
    {"texture2DRectProjGradARB", kByImage, floats(Rect),       kLegacyGrad, sample({Proj, Grad})},
    {"shadow1DGradARB",          kByImage, floats(D1Shadow),   kLegacyGrad, shadow(Grad)},
    {"shadow1DProjGradARB",      kByImage, floats(D1Shadow),   kLegacyGrad, shadow({Proj, Grad})},
    {"shadow2DGradARB",          kByImage, floats(D2Shadow),   kLegacyGrad, shadow(Grad)},
    {"shadow2DProjGradARB",      kByImage, floats(D2Shadow),   kLegacyGrad, shadow({Proj, Grad})},
    {"shadow2DRectGradARB",      kByImage, floats(RectShadow), kLegacyGrad, shadow(Grad)},
    {"shadow2DRectProjGradARB",  kByImage, floats(RectShadow), kLegacyGrad, shadow({Proj, Grad})},

    {"shadow1DArrayGrad",           kByImage, images(D1ArrayShadow), kShader4, shadow(Grad)},
    {"shadow1DArrayGradOffset",     kByImage, images(D1ArrayShadow), kShader4, shadow({Grad, Offset})},
    {"shadow1DArrayLodOffset",      kByImage, images(D1ArrayShadow), kShader4, shadow({Lod, Offset})},
    {"shadow1DArrayOffset",         kByImage, images(D1ArrayShadow), kShader4, shadow({Offset, Bias})},
    {"shadow1DGrad",                kByImage, images(D1Shadow),      kShader4, shadow(Grad)},
    {"shadow1DGradOffset",          kByImage, images(D1Shadow),      kShader4, shadow({Grad, Offset})},
    {"shadow1DLodOffset",           kByImage, images(D1Shadow),      kShader4, shadow({Lod, Offset})},
    {"shadow1DOffset",              kByImage, images(D1Shadow),      kShader4, shadow({Offset, Bias})},
    {"shadow1DProjGrad",            kByImage, images(D1Shadow),      kShader4, shadow({Proj, Grad})},
    {"shadow1DProjGradOffset",      kByImage, images(D1Shadow),      kShader4, shadow({Proj, Grad, Offset})},
    {"shadow1DProjLodOffset",       kByImage, images(D1Shadow),      kShader4, shadow({Proj, Lod, Offset})},
    {"shadow1DProjOffset",          kByImage, images(D1Shadow),      kShader4, shadow({Proj, Offset, Bias})},
    {"shadow2DArrayGrad",           kByImage, images(D2ArrayShadow), kShader4, shadow(Grad)},
    {"shadow2DArrayGradOffset",     kByImage, images(D2ArrayShadow), kShader4, shadow({Grad, Offset})},
    {"shadow2DArrayOffset",         kByImage, images(D2ArrayShadow), kShader4, shadow(Offset)},
    {"shadow2DGrad",                kByImage, images(D2Shadow),      kShader4, shadow(Grad)},
    {"shadow2DGradOffset",          kByImage, images(D2Shadow),      kShader4, shadow({Grad, Offset})},
    {"shadow2DLodOffset",           kByImage, images(D2Shadow),      kShader4, shadow({Lod, Offset})},
    {"shadow2DOffset",              kByImage, images(D2Shadow),      kShader4, shadow({Offset, Bias})},
    {"shadow2DProjGrad",            kByImage, images(D2Shadow),      kShader4, shadow({Proj, Grad})},
    {"shadow2DProjGradOffset",      kByImage, images(D2Shadow),      kShader4, shadow({Proj, Grad, Offset})},
    {"shadow2DProjLodOffset",       kByImage, images(D2Shadow),      kShader4, shadow({Proj, Lod, Offset})},
    {"shadow2DProjOffset",          kByImage, images(D2Shadow),      kShader4, shadow({Proj, Offset, Bias})},
    {"shadow2DRectGrad",            kByImage, images(RectShadow),    kShader4, shadow(Grad)},
    {"shadow2DRectGradOffset",      kByImage, images(RectShadow),    kShader4, shadow({Grad, Offset})},
    {"shadow2DRectOffset",          kByImage, images(RectShadow),    kShader4, shadow(Offset)},
    {"shadow2DRectProjGrad",        kByImage, images(RectShadow),    kShader4, shadow({Proj, Grad})},
    {"shadow2DRectProjGradOffset",  kByImage, images(RectShadow),    kShader4, shadow({Proj, Grad, Offset})},
    {"shadow2DRectProjOffset",      kByImage, images(RectShadow),    kShader4, shadow({Proj, Offset})},
    {"shadowCube",                  kByImage, images(CubeShadow),    kShader4, shadow()},
    {"shadowCubeGrad",              kByImage, images(CubeShadow),    kShader4, shadow(Grad)},
    {"texelFetch1D",                kByImage, images(D1),            kShader4, fetch()},
    {"texelFetch1DArray",           kByImage, images(D1Array),       kShader4, fetch()},
    {"texelFetch1DArrayOffset",     kByImage, images(D1Array),       kShader4, fetch(Offset)},
    {"texelFetch1DOffset",          kByImage, images(D1),            kShader4, fetch(Offset)},
    {"texelFetch2D",                kByImage, images(D2),            kShader4, fetch()},
    {"texelFetch2DArray",           kByImage, images(D2Array),       kShader4, fetch()},
    {"texelFetch2DArrayOffset",     kByImage, images(D2Array),       kShader4, fetch(Offset)},
    {"texelFetch2DOffset",          kByImage, images(D2),            kShader4, fetch(Offset)},
    {"texelFetch2DRect",            kByImage, images(Rect),          kShader4, fetch()},
    {"texelFetch2DRectOffset",      kByImage, images(Rect),          kShader4, fetch(Offset)},
    {"texelFetch3D",                kByImage, images(D3),            kShader4, fetch()},
    {"texelFetch3DOffset",          kByImage, images(D3),            kShader4, fetch(Offset)},
    {"texelFetchBuffer",            kByImage, images(Buffer),        kShader4, fetch()},
    {"texture1DArrayGrad",          kByImage, images(D1Array),       kShader4, sample(Grad)},
    {"texture1DArrayGradOffset",    kByImage, images(D1Array),       kShader4, sample({Grad, Offset})},
    {"texture1DArrayLodOffset",     kByImage, images(D1Array),       kShader4, sample({Lod, Offset})},
    {"texture1DArrayOffset",        kByImage, images(D1Array),       kShader4, sample({Offset, Bias})},
    {"texture1DGrad",               kByImage, images(D1),            kShader4, sample(Grad)},
    {"texture1DGradOffset",         kByImage, images(D1),            kShader4, sample({Grad, Offset})},
    {"texture1DLodOffset",          kByImage, images(D1),            kShader4, sample({Lod, Offset})},
    {"texture1DOffset",             kByImage, images(D1),            kShader4, sample({Offset, Bias})},
    {"texture1DProjGrad",           kByImage, images(D1),            kShader4, sample({Proj, Grad})},
    {"texture1DProjGradOffset",     kByImage, images(D1),            kShader4, sample({Proj, Grad, Offset})},
    {"texture1DProjLodOffset",      kByImage, images(D1),            kShader4, sample({Proj, Lod, Offset})},
    {"texture1DProjOffset",         kByImage, images(D1),            kShader4, sample({Proj, Offset, Bias})},
    {"texture2DArrayGrad",          kByImage, images(D2Array),       kShader4, sample(Grad)},
    {"texture2DArrayGradOffset",    kByImage, images(D2Array),       kShader4, sample({Grad, Offset})},
    {"texture2DArrayLodOffset",     kByImage, images(D2Array),       kShader4, sample({Lod, Offset})},
    {"texture2DArrayOffset",        kByImage, images(D2Array),       kShader4, sample({Offset, Bias})},
    {"texture2DGrad",               kByImage, images(D2),            kShader4, sample(Grad)},
    {"texture2DGradOffset",         kByImage, images(D2),            kShader4, sample({Grad, Offset})},
    {"texture2DLodOffset",          kByImage, images(D2),            kShader4, sample({Lod, Offset})},
    {"texture2DOffset",             kByImage, images(D2),            kShader4, sample({Offset, Bias})},
    {"texture2DProjGrad",           kByImage, images(D2),            kShader4, sample({Proj, Grad})},
    {"texture2DProjGradOffset",     kByImage, images(D2),            kShader4, sample({Proj, Grad, Offset})},
    {"texture2DProjLodOffset",      kByImage, images(D2),            kShader4, sample({Proj, Lod, Offset})},
    {"texture2DProjOffset",         kByImage, images(D2),            kShader4, sample({Proj, Offset, Bias})},
    {"texture2DRectGrad",           kByImage, images(Rect),          kShader4, sample(Grad)},
    {"texture2DRectGradOffset",     kByImage, images(Rect),          kShader4, sample({Grad, Offset})},
    {"texture2DRectOffset",         kByImage, images(Rect),          kShader4, sample(Offset)},
    {"texture2DRectProjGrad",       kByImage, images(Rect),          kShader4, sample({Proj, Grad})},
    {"texture2DRectProjGradOffset", kByImage, images(Rect),          kShader4, sample({Proj, Grad, Offset})},
    {"texture2DRectProjOffset",     kByImage, images(Rect),          kShader4, sample({Proj, Offset})},
    {"texture3DGrad",               kByImage, images(D3),            kShader4, sample(Grad)},
    {"texture3DGradOffset",         kByImage, images(D3),            kShader4, sample({Grad, Offset})},
    {"texture3DLodOffset",          kByImage, images(D3),            kShader4, sample({Lod, Offset})},
    {"texture3DOffset",             kByImage, images(D3),            kShader4, sample({Offset, Bias})},
    {"texture3DProjGrad",           kByImage, images(D3),            kShader4, sample({Proj, Grad})},
    {"texture3DProjGradOffset",     kByImage, images(D3),            kShader4, sample({Proj, Grad, Offset})},
    {"texture3DProjLodOffset",      kByImage, images(D3),            kShader4, sample({Proj, Lod, Offset})},
    {"texture3DProjOffset",         kByImage, images(D3),            kShader4, sample({Proj, Offset, Bias})},
    {"textureCubeGrad",             kByImage, images(Cube),          kShader4, sample(Grad)},
    {"textureSize1D",               kByImage, images(D1),            kShader4, access(ImageOperation::TextureSize, Lod)},
    {"textureSize1DArray",          kByImage, images(D1Array),       kShader4, access(ImageOperation::TextureSize, Lod)},
    {"textureSize2D",               kByImage, images(D2),            kShader4, access(ImageOperation::TextureSize, Lod)},
    {"textureSize2DArray",          kByImage, images(D2Array),       kShader4, access(ImageOperation::TextureSize, Lod)},
    {"textureSize2DRect",           kByImage, images(Rect),          kShader4, access(ImageOperation::TextureSize, Lod)},
    {"textureSize3D",               kByImage, images(D3),            kShader4, access(ImageOperation::TextureSize, Lod)},
    {"textureSizeBuffer",           kByImage, images(Buffer),        kShader4, access(ImageOperation::TextureSize, Lod)},
    {"textureSizeCube",             kByImage, images(Cube),          kShader4, access(ImageOperation::TextureSize, Lod)},
};
// clang-format on

}  // namespace

FunctionTable texture_functions() { return indexed_table<kRows>(); }

}  // namespace gliss::glsl
