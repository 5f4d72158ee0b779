// Functions of storage images and attachments (GLSL 4.60 sections 8.12 and 8.17), and the image
// processing extensions. Atomics on images are in memory.cpp.

#include "glsl/builtins/functions/notation.h"

namespace gliss::glsl {
namespace {

using namespace notation;
using enum Shape;
using enum ImageFeature;

constexpr Shapes kMultisampled = {MS, MSArray};
constexpr Shapes kMipmapped = {D1, D2, D3, Cube, D1Array, D2Array, CubeArray};
constexpr Shapes kAnyImage = kMipmapped | kMultisampled | Rect | Buffer;
constexpr Shapes kNeverSparse = {D1, D1Array, Buffer};

constexpr Availability kLoadStore = since(420, 310) | ARB_shader_image_load_store;
constexpr Availability kImageLod = only(AMD_shader_image_load_store_lod);
constexpr Availability kSubpass = since(140, 310).in(Stage::Fragment).under(kVulkanRules);
constexpr Availability kTileImage = only(EXT_shader_tile_image).in(Stage::Fragment);
constexpr Availability kProcessing = only(QCOM_image_processing);
constexpr Availability kProcessing2 = only(QCOM_image_processing2);

constexpr Signature kBlockMatch = "firstp vec4(sampler2D, uvec2, sampler2D, uvec2, uvec2)";

constexpr Action load(ImageFeatures features = {}) {
  return access(ImageOperation::Load, features);
}
constexpr Action store(ImageFeatures features = {}) {
  return access(ImageOperation::Store, features);
}
constexpr Action process(Op instruction) {
  return effect(instruction).as(ActionKind::ImageProcessing);
}

// clang-format off
constexpr BuiltinFunction kRows[] = {
    {"imageSize",    kByImage, images(kAnyImage),     since(430, 310) | ARB_shader_image_size,         access(ImageOperation::ImageSize)},
    {"imageSamples", kByImage, images(kMultisampled), desktop(450) | ARB_shader_texture_image_samples, access(ImageOperation::ImageSamples)},

    {"imageLoad",             kByImage, images(kAnyImage),                 kLoadStore,                load()},
    {"imageStore",            kByImage, images(kAnyImage),                 kLoadStore,                store()},
    {"sparseImageLoadARB",    kByImage, images(kAnyImage - kNeverSparse),  only(ARB_sparse_texture2), load(Sparse)},
    {"imageLoadLodAMD",       kByImage, images(kMipmapped),                kImageLod,                 load(Lod)},
    {"imageStoreLodAMD",      kByImage, images(kMipmapped),                kImageLod,                 store(Lod)},
    {"sparseImageLoadLodAMD", kByImage, images(kMipmapped - kNeverSparse), kImageLod,                 load({Sparse, Lod})},

    {"subpassLoad",              kByImage,             images({Subpass, SubpassMS}), kSubpass,   load()},
    {"colorAttachmentReadEXT",   kByImage,             images(Attachment),           kTileImage, load()},
    {"depthAttachmentReadEXT",   "highp float([int])", kNoGeneric,                   kTileImage, effect(Op::DepthAttachmentReadEXT)},
    {"stencilAttachmentReadEXT", "lowp uint([int])",   kNoGeneric,                   kTileImage, effect(Op::StencilAttachmentReadEXT)},

    {"textureWeightedQCOM",            "firstp vec4(sampler2D, vec2, sampler2DArray)", kNoGeneric, kProcessing, process(Op::ImageSampleWeightedQCOM)},
    {"textureWeightedQCOM",            "firstp vec4(sampler2D, vec2, sampler1DArray)", kNoGeneric, kProcessing, process(Op::ImageSampleWeightedQCOM)},
    {"textureBoxFilterQCOM",           "firstp vec4(sampler2D, vec2, vec2)",           kNoGeneric, kProcessing, process(Op::ImageBoxFilterQCOM)},
    {"textureBlockMatchSADQCOM",       kBlockMatch, kNoGeneric, kProcessing,  process(Op::ImageBlockMatchSADQCOM)},
    {"textureBlockMatchSSDQCOM",       kBlockMatch, kNoGeneric, kProcessing,  process(Op::ImageBlockMatchSSDQCOM)},
    {"textureBlockMatchWindowSADQCOM", kBlockMatch, kNoGeneric, kProcessing2, process(Op::ImageBlockMatchWindowSADQCOM)},
    {"textureBlockMatchWindowSSDQCOM", kBlockMatch, kNoGeneric, kProcessing2, process(Op::ImageBlockMatchWindowSSDQCOM)},
    {"textureBlockMatchGatherSADQCOM", kBlockMatch, kNoGeneric, kProcessing2, process(Op::ImageBlockMatchGatherSADQCOM)},
    {"textureBlockMatchGatherSSDQCOM", kBlockMatch, kNoGeneric, kProcessing2, process(Op::ImageBlockMatchGatherSSDQCOM)},
};
// clang-format on

}  // namespace

FunctionTable image_functions() { return indexed_table<kRows>(); }

}  // namespace gliss::glsl
