#include "text/glsl/features.h"

#include <cstddef>
#include <iterator>

#include "base/static_table.h"

namespace gliss::text::gl {
namespace {

constexpr uint16_t kNoVersion = UINT16_MAX;

struct Source {
  uint16_t core_since = kNoVersion;
  InlineText<43> extension;
  uint16_t extension_since = 0;
};

struct FeatureRow {
  Feature feature;
  InlineText<63> description;
  Source desktop;
  Source es;
};

using enum Feature;

// An extension is listed only if the text that uses it has been tried on a driver, and only where
// the feature cannot be written out.
// clang-format off
constexpr FeatureRow kFeatures[] = {
    {Always, "", {330}, {300}},
    {Geometry, "geometry shaders", {330}, {320}},
    {Tessellation, "tessellation shaders", {400}, {320}},
    {Compute, "compute shaders", {430}, {310}},
    {GeometryInvocations, "geometry shaders with several invocations", {400, "ARB_gpu_shader5"}, {320}},
    {Streams, "vertex streams", {400, "ARB_gpu_shader5"}, {}},

    {Doubles, "doubles", {400}, {}},
    {DoubleAttributes, "doubles as vertex attributes", {410}, {}},
    {Int64, "64-bit integers", {kNoVersion, "ARB_gpu_shader_int64", 400}, {}},
    {ArraysOfArrays, "inputs and outputs that are arrays of arrays", {430}, {310}},

    {VaryingLocations, "", {410, "ARB_separate_shader_objects"}, {310}},
    {Components, "inputs and outputs that share a location", {440, "ARB_enhanced_layouts"}, {}},
    {TransformFeedback, "layouts for transform feedback", {440, "ARB_enhanced_layouts"}, {}},
    {AttributeArrays, "arrays as vertex attributes", {330}, {}},
    {NoPerspective, "interpolation without perspective", {330}, {kNoVersion, "NV_shader_noperspective_interpolation"}},
    {SampleInterpolation, "interpolation at a sample or an offset", {400, "ARB_gpu_shader5"}, {320, "OES_shader_multisample_interpolation"}},
    {DualSourceBlending, "dual-source blending", {330}, {kNoVersion, "EXT_blend_func_extended"}},
    {ConservativeDepth, "", {420}, {}},
    {EarlyFragmentTests, "early fragment tests", {420, "ARB_shader_image_load_store"}, {310}},
    {PostDepthCoverage, "coverage after the depth test", {kNoVersion, "ARB_post_depth_coverage", 420}, {}},
    {FragCoordConventions, "layouts for 'gl_FragCoord'", {330}, {}},

    {ClipDistance, "clip distances", {330}, {kNoVersion, "EXT_clip_cull_distance"}},
    {CullDistance, "cull distances", {450, "ARB_cull_distance"}, {kNoVersion, "EXT_clip_cull_distance"}},
    {GeometryPointSize, "'gl_PointSize' in a geometry shader", {330}, {kNoVersion, "EXT_geometry_point_size"}},
    {TessellationPointSize, "'gl_PointSize' in a tessellation shader", {400}, {kNoVersion, "EXT_tessellation_point_size"}},
    {SampleVariables, "the built-in variables of samples", {400, "ARB_sample_shading"}, {320, "OES_sample_variables"}},
    {SampleMaskIn, "'gl_SampleMaskIn'", {400, "ARB_gpu_shader5"}, {320, "OES_sample_variables"}},
    {HelperInvocation, "'gl_HelperInvocation'", {450}, {310}},
    {FragmentPrimitiveId, "'gl_PrimitiveID' in a fragment shader", {330}, {320, "EXT_geometry_shader", 310}},
    {FragmentLayer, "'gl_Layer' in a fragment shader", {430, "ARB_fragment_layer_viewport"}, {320, "EXT_geometry_shader", 310}},
    {FragmentViewport, "'gl_ViewportIndex' in a fragment shader", {430, "ARB_fragment_layer_viewport"}, {}},
    {GeometryViewport, "'gl_ViewportIndex'", {410, "ARB_viewport_array"}, {}},
    {VertexLayer, "a layer or a viewport that is chosen before the geometry stage", {kNoVersion, "ARB_shader_viewport_layer_array", 410}, {}},
    {DrawParameters, "", {460, "ARB_shader_draw_parameters"}, {}},
    {StencilExport, "a stencil value from the shader", {kNoVersion, "ARB_shader_stencil_export"}, {}},

    {Bindings, "", {420}, {310}},
    {UniformLocations, "", {430}, {310}},
    {UniformInitializers, "uniforms with initial values", {330}, {}},
    {StorageBuffers, "storage buffers", {430, "ARB_shader_storage_buffer_object", 400}, {310}},
    {AtomicCounters, "atomic counters", {420}, {310}},
    {FloatAtomics, "atomic operations on floats", {kNoVersion, "NV_shader_atomic_float", 430}, {}},
    {MemoryBarriers, "memory barriers", {420, "ARB_shader_image_load_store"}, {310}},
    {ChosenSamplers, "a sampler or a uniform buffer that is chosen at run time", {400, "ARB_gpu_shader5"}, {320, "EXT_gpu_shader5", 310}},
    {ChosenStorage, "an image or a storage buffer that is chosen at run time", {400, "ARB_gpu_shader5"}, {}},

    {DesktopTextures, "one-dimensional and rectangle textures", {330}, {}},
    {BufferTextures, "texel buffers", {330}, {320, "EXT_texture_buffer", 310}},
    {CubeArrays, "arrays of cube maps", {400, "ARB_texture_cube_map_array"}, {320, "EXT_texture_cube_map_array", 310}},
    {MultisampleTextures, "multisampled textures", {330}, {310}},
    {MultisampleArrays, "multisampled array textures", {330}, {320, "OES_texture_storage_multisample_2d_array", 310}},
    {Gather, "this form of 'textureGather'", {400, "ARB_gpu_shader5"}, {310}},
    {GatherOffsets, "gathering with several offsets, or with one that varies", {400, "ARB_gpu_shader5"}, {320, "EXT_gpu_shader5", 310}},
    {QueryLod, "'textureQueryLod'", {400, "ARB_texture_query_lod"}, {kNoVersion, "EXT_texture_query_lod"}},
    {QueryLevels, "'textureQueryLevels'", {430, "ARB_texture_query_levels"}, {}},
    {QuerySamples, "a query of the number of samples", {450, "ARB_shader_texture_image_samples"}, {}},
    {ShadowLod, "a level of detail for this shadow sampler", {kNoVersion, "EXT_texture_shadow_lod"}, {kNoVersion, "EXT_texture_shadow_lod"}},
    {ShadowArrayOffset, "an offset for this shadow sampler", {440, "EXT_texture_shadow_lod"}, {kNoVersion, "EXT_texture_shadow_lod"}},
    {Images, "storage images", {420, "ARB_shader_image_load_store"}, {310}},
    {ImageSize, "'imageSize'", {430, "ARB_shader_image_size", 420}, {310}},
    {ImageFormats, "this image format", {330}, {kNoVersion, "NV_image_formats", 310}},
    {ImageAtomics, "atomic operations on images", {330}, {320, "OES_shader_image_atomic", 310}},
    {MultisampleImages, "multisampled storage images", {330}, {}},

    {Precise, "'precise'", {400, "ARB_gpu_shader5"}, {320, "EXT_gpu_shader5", 310}},
    {FusedMultiplyAdd, "", {400}, {320}},
    {BitFunctions, "", {400}, {310}},
    {PackUnorm2x16, "", {400}, {300}},
    {PackSigned2x16, "", {420}, {300}},
    {IntegerMix, "", {450}, {310}},
    {FineDerivatives, "fine and coarse derivatives", {450, "ARB_derivative_control", 400}, {}},
};
// clang-format on

constexpr bool is_in_order_of_enum() {
  for (size_t index = 0; index < std::size(kFeatures); ++index) {
    if (static_cast<size_t>(kFeatures[index].feature) != index) {
      return false;
    }
  }
  return true;
}
static_assert(is_in_order_of_enum());

}  // namespace

Support support_of(Feature feature, LanguageVersion version) {
  const FeatureRow& row = kFeatures[static_cast<size_t>(feature)];
  const Source& source = version.profile == Profile::Es ? row.es : row.desktop;
  if (version.number >= source.core_since) {
    return {.is_core = true};
  }
  return {.extension = version.number >= source.extension_since ? source.extension.view() : ""};
}

std::string_view describe(Feature feature) {
  return kFeatures[static_cast<size_t>(feature)].description.view();
}

}  // namespace gliss::text::gl
