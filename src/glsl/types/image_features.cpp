#include "glsl/types/image_features.h"

namespace gliss::glsl {
namespace {

using enum ImageDim;

struct ShapeRow {
  ImageShape shape;
  Availability sampler;
  Availability reserved_sampler = kNowhere;
  // The first versions whose core has the shape as a storage image.
  Availability image = kNowhere;
};

constexpr ImageShape arrayed(ImageDim dim) { return {.dim = dim, .arrayed = true}; }
constexpr ImageShape shadow(ImageShape shape) {
  shape.shadow = true;
  return shape;
}

constexpr Availability kDesktopImage = desktop(420) | Ext::ARB_shader_image_load_store;
constexpr Availability kImage = since(420, 310) | Ext::ARB_shader_image_load_store;
constexpr Availability kLateImage = since(420, 320) | Ext::ARB_shader_image_load_store;
constexpr Availability kRectangle = desktop(140) | Ext::ARB_texture_rectangle;
constexpr Availability kTextureArray = since(130, 300) | Ext::EXT_texture_array;
constexpr Availability k1DArray = desktop(130) | Ext::EXT_texture_array;
constexpr Availability kCubeArray = since(400, 320) | Ext::ARB_texture_cube_map_array |
                                    Ext::EXT_texture_cube_map_array |
                                    Ext::OES_texture_cube_map_array;

constexpr ShapeRow kShapes[] = {
    {{D1}, desktop(110), kAlways, kDesktopImage},
    {{D2}, kAlways, kNowhere, kImage},
    {{D3}, since(110, 300) | Ext::OES_texture_3D, kAlways, kImage},
    {{Cube}, kAlways, kNowhere, kImage},
    {{Rect}, kRectangle, kAlways, kDesktopImage},
    {{Buffer},
     since(140, 320) | Ext::EXT_texture_buffer | Ext::OES_texture_buffer | Ext::EXT_gpu_shader4,
     since(130, 300),
     kLateImage | Ext::EXT_texture_buffer | Ext::OES_texture_buffer},
    {arrayed(D1), k1DArray.waived(), es(300), kDesktopImage},
    {arrayed(D2), kTextureArray, kNowhere, kImage},
    {arrayed(Cube), kCubeArray, es(310),
     kLateImage | Ext::EXT_texture_cube_map_array | Ext::OES_texture_cube_map_array},
    {{.multisampled = true},
     since(150, 310) | Ext::ARB_texture_multisample,
     es(300),
     kDesktopImage},
    {{.arrayed = true, .multisampled = true},
     since(150, 320) | Ext::ARB_texture_multisample | Ext::OES_texture_storage_multisample_2d_array,
     es(300),
     kDesktopImage},
    {shadow({D1}), desktop(110), kAlways},
    {shadow({D2}), since(110, 300) | Ext::EXT_shadow_samplers, kAlways},
    {shadow({Cube}), since(130, 300) | Ext::EXT_gpu_shader4},
    {shadow({Rect}), kRectangle, kAlways},
    {shadow(arrayed(D1)), k1DArray, es(300)},
    {shadow(arrayed(D2)), kTextureArray},
    {shadow(arrayed(Cube)), kCubeArray, es(310)},
};

const ShapeRow* find_shape(ImageShape shape) {
  for (const ShapeRow& row : kShapes) {
    if (row.shape == shape) {
      return &row;
    }
  }
  return nullptr;
}

// Integer samplers came with GLSL 1.30 and ESSL 3.00, whatever their shape.
Availability for_integers(Availability availability) {
  if (availability.glsl_since <= 130 || availability.essl_since <= 300) {
    return since(130, availability.essl_since == kNever ? kNever : 300) | Ext::EXT_gpu_shader4;
  }
  return availability;
}

bool describe_kind(TypeKeyword& keyword, const ShapeRow& row) {
  const bool is_plain_2d = row.shape.dim == D2 && !row.shape.arrayed && !row.shape.shadow;
  switch (keyword.kind) {
    case TypeKind::CombinedSampler:
      keyword.availability = is_integer(keyword.scalar) ? for_integers(row.sampler) : row.sampler;
      keyword.reserved = is_integer(keyword.scalar) ? es(300) : row.reserved_sampler;
      return !row.shape.shadow || is_float(keyword.scalar);
    case TypeKind::Texture:
      // As glslc: Vulkan has every shape, whatever the version.
      keyword.availability = kAlways.under(kVulkanRules);
      return !row.shape.shadow;
    case TypeKind::Image:
      keyword.availability = row.image;
      keyword.reserved =
          row.shape.multisampled || row.shape.dim == Rect ? es(300) : since(130, 300);
      return !row.shape.shadow;
    case TypeKind::SubpassInput:
      keyword.availability = kAlways.under(kVulkanRules).in(Stage::Fragment);
      keyword.reserved = kAlways.under(kVulkanRules);
      return is_plain_2d;
    default:
      keyword.availability = only(Ext::EXT_shader_tile_image).in(Stage::Fragment);
      return is_plain_2d && !row.shape.multisampled;
  }
}

}  // namespace

std::optional<TypeKeyword> describe_image_type(TypeKind kind, ScalarType texel, ImageShape shape) {
  TypeKeyword keyword = {.kind = kind, .scalar = texel, .image = shape};
  const ShapeRow* row = find_shape(shape);
  if (row == nullptr || !describe_kind(keyword, *row)) {
    return std::nullopt;
  }
  if (bit_width(texel) == 64 && kind != TypeKind::Image) {
    return std::nullopt;
  }
  if (bit_width(texel) != 32) {
    keyword.availability.companion =
        is_float(texel) ? Ext::AMD_gpu_shader_half_float_fetch : Ext::EXT_shader_image_int64;
    keyword.reserved = kNowhere;
  }
  return keyword;
}

}  // namespace gliss::glsl
