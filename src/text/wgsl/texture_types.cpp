#include "text/wgsl/texture_types.h"

#include <algorithm>
#include <string_view>

#include "base/format.h"
#include "base/static_table.h"

namespace gliss::text::wgsl {
namespace {

using spirv::Dim;
using spirv::ImageFormat;

struct TexelFormat {
  ImageFormat format;
  InlineText<15> name;
  ScalarType channel;
  bool is_tier1 = false;
};

constexpr ScalarType kFloatTexel = ScalarType::Float;
constexpr ScalarType kIntTexel = ScalarType::Int;
constexpr ScalarType kUintTexel = ScalarType::Uint;

// WGSL, "Texel Formats".
constexpr TexelFormat kTexelFormats[] = {
    {ImageFormat::Rgba8, "rgba8unorm", kFloatTexel},
    {ImageFormat::Rgba8Snorm, "rgba8snorm", kFloatTexel},
    {ImageFormat::Rgba8ui, "rgba8uint", kUintTexel},
    {ImageFormat::Rgba8i, "rgba8sint", kIntTexel},
    {ImageFormat::Rgba16ui, "rgba16uint", kUintTexel},
    {ImageFormat::Rgba16i, "rgba16sint", kIntTexel},
    {ImageFormat::Rgba16f, "rgba16float", kFloatTexel},
    {ImageFormat::R32ui, "r32uint", kUintTexel},
    {ImageFormat::R32i, "r32sint", kIntTexel},
    {ImageFormat::R32f, "r32float", kFloatTexel},
    {ImageFormat::Rg32ui, "rg32uint", kUintTexel},
    {ImageFormat::Rg32i, "rg32sint", kIntTexel},
    {ImageFormat::Rg32f, "rg32float", kFloatTexel},
    {ImageFormat::Rgba32ui, "rgba32uint", kUintTexel},
    {ImageFormat::Rgba32i, "rgba32sint", kIntTexel},
    {ImageFormat::Rgba32f, "rgba32float", kFloatTexel},
    {ImageFormat::Rgba16, "rgba16unorm", kFloatTexel, true},
    {ImageFormat::Rgba16Snorm, "rgba16snorm", kFloatTexel, true},
    {ImageFormat::Rg8, "rg8unorm", kFloatTexel, true},
    {ImageFormat::Rg8Snorm, "rg8snorm", kFloatTexel, true},
    {ImageFormat::Rg8ui, "rg8uint", kUintTexel, true},
    {ImageFormat::Rg8i, "rg8sint", kIntTexel, true},
    {ImageFormat::Rg16, "rg16unorm", kFloatTexel, true},
    {ImageFormat::Rg16Snorm, "rg16snorm", kFloatTexel, true},
    {ImageFormat::Rg16ui, "rg16uint", kUintTexel, true},
    {ImageFormat::Rg16i, "rg16sint", kIntTexel, true},
    {ImageFormat::Rg16f, "rg16float", kFloatTexel, true},
    {ImageFormat::R8, "r8unorm", kFloatTexel, true},
    {ImageFormat::R8Snorm, "r8snorm", kFloatTexel, true},
    {ImageFormat::R8ui, "r8uint", kUintTexel, true},
    {ImageFormat::R8i, "r8sint", kIntTexel, true},
    {ImageFormat::R16, "r16unorm", kFloatTexel, true},
    {ImageFormat::R16Snorm, "r16snorm", kFloatTexel, true},
    {ImageFormat::R16ui, "r16uint", kUintTexel, true},
    {ImageFormat::R16i, "r16sint", kIntTexel, true},
    {ImageFormat::R16f, "r16float", kFloatTexel, true},
    {ImageFormat::Rgb10A2, "rgb10a2unorm", kFloatTexel, true},
    {ImageFormat::Rgb10a2ui, "rgb10a2uint", kUintTexel, true},
    {ImageFormat::R11fG11fB10f, "rg11b10ufloat", kFloatTexel, true},
};

const TexelFormat* find_texel_format(ImageFormat format) {
  const TexelFormat* row = std::ranges::find(kTexelFormats, format, &TexelFormat::format);
  return row != std::end(kTexelFormats) ? row : nullptr;
}

ir::ImageType image_of(const Context& context, const Resource& resource) {
  return *ir::image_type(context.module, ir::stored_type(context.module, resource.variable));
}

bool is_storage_cube(const ir::ImageType& image) {
  return image.dim == Dim::Cube && image.sampled == 2;
}

std::string_view dimension_name(const ir::ImageType& image) {
  if (image.multisampled) {
    return "multisampled_2d";
  }
  if (image.dim == Dim::Cube && !is_storage_cube(image)) {
    return image.arrayed ? "cube_array" : "cube";
  }
  if (image.dim == Dim::Dim3D) {
    return "3d";
  }
  return has_layers(image) ? "2d_array" : "2d";
}

// What WGSL lacks, or nothing.
std::string_view missing_texture_type(const ir::ImageType& image, std::optional<ScalarType> channel,
                                      const Resource& resource) {
  const bool is_storage = resource.kind == TextResourceKind::StorageImage;
  const TexelFormat* format = find_texel_format(image.format);
  const std::pair<bool, std::string_view> gaps[] = {
      {image.dim == Dim::Buffer, "texel buffers"},
      {image.dim == Dim::Rect, "rectangle textures"},
      {image.dim == Dim::TileImageDataEXT, "tile images"},
      {image.dim == Dim::Dim3D && image.arrayed, "arrays of 3D textures"},
      {image.multisampled && image.arrayed, "arrays of multisampled layers"},
      {image.multisampled && is_storage, "multisampled storage images"},
      {channel != kFloatTexel && channel != kIntTexel && channel != kUintTexel,
       "textures of other types than float, int and uint"},
      {resource.compares && (image.dim == Dim::Dim3D || channel != kFloatTexel),
       "depth textures of this kind"},
      {is_storage && format == nullptr, "storage images without a format"},
      {is_storage && format != nullptr && format->channel != channel,
       "storage images whose type differs from their format's"},
  };
  const auto* gap = std::ranges::find(gaps, true, &std::pair<bool, std::string_view>::first);
  return gap != std::end(gaps) ? gap->second : "";
}

}  // namespace

void check_texture_type(Context& context, const Resource& resource) {
  const ir::ImageType image = image_of(context, resource);
  const std::string_view missing =
      missing_texture_type(image, ir::scalar_type_of(context.module, image.sampled_type), resource);
  if (!missing.empty()) {
    context.refuse(resource.variable, "wgsl-resource"_diag, "WGSL has no {}", missing);
  }
}

std::string handle_type_name(const Context& context, const Resource& resource) {
  if (resource.kind == TextResourceKind::Sampler) {
    return resource.compares ? "sampler_comparison" : "sampler";
  }
  const ir::ImageType image = image_of(context, resource);
  if (resource.kind == TextResourceKind::StorageImage) {
    // Every format can be written, but few can be read and written at once.
    const std::string_view written = resource.is_read ? "read_write" : "write";
    return format("texture_storage_{}<{}, {}>", dimension_name(image),
                  find_texel_format(image.format)->name.view(),
                  resource.is_written ? written : "read");
  }
  if (resource.compares) {
    return format("texture_depth_{}", dimension_name(image));
  }
  const ScalarType channel = *ir::scalar_type_of(context.module, image.sampled_type);
  const char letter = channel == kIntTexel ? 'i' : 'u';
  return format("texture_{}<{}32>", dimension_name(image), channel == kFloatTexel ? 'f' : letter);
}

bool needs_formats_tier1(ImageFormat format) {
  const TexelFormat* row = find_texel_format(format);
  return row != nullptr && row->is_tier1;
}

bool has_layers(const ir::ImageType& image) { return image.arrayed || is_storage_cube(image); }

uint32_t coordinate_count(const ir::ImageType& image) {
  if (is_storage_cube(image)) {
    return 3;
  }
  const uint32_t planar = image.dim == Dim::Dim1D ? 1 : 2;
  return (image.dim == Dim::Dim3D || image.dim == Dim::Cube ? 3 : planar) + (image.arrayed ? 1 : 0);
}

}  // namespace gliss::text::wgsl
