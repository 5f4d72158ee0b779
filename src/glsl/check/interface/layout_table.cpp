#include "glsl/check/interface/layout_table.h"

namespace gliss::glsl {
namespace {

using Action = LayoutAction;
using Field = NumberField;
using Format = spirv::ImageFormat;
using Group = ModeGroup;
using Mode = spirv::ExecutionMode;
using Place = LayoutPlace;
using Places = LayoutPlaces;
using Storages = Flags<Storage, uint32_t>;
using Text = InlineText<39>;
using layout::Packing;
using spirv::BuiltIn;
using spirv::Decoration;
using enum Stage;

constexpr Storages kInOut = {Storage::In, Storage::Out};
constexpr Storages kResources = {Storage::Uniform, Storage::Buffer};
constexpr Storages kHeaps = {Storage::ResourceHeap, Storage::SamplerHeap};
constexpr Storages kInMemory =
    kResources | kHeaps | Storages{Storage::Shared, Storage::In, Storage::Out};
constexpr Storages kNumbered = {
    Storage::RayPayload,     Storage::RayPayloadIn,         Storage::CallableData,
    Storage::CallableDataIn, Storage::HitObjectAttributeNV, Storage::HitObjectAttributeEXT,
    Storage::TileImage};

constexpr Places kWhole = {Place::Variable, Place::Block};
constexpr Places kDeclared = kWhole | Place::Member;
constexpr Places kAnywhere = kDeclared | Place::Default;

constexpr LayoutTargets kInDefault = {Storage::In, Place::Default};
constexpr LayoutTargets kOutDefault = {Storage::Out, Place::Default};
constexpr LayoutTargets kPacked = {kInMemory, {Place::Block, Place::Default}};
constexpr LayoutTargets kOrdered = {kInMemory, {Place::Block, Place::Member, Place::Default}};
constexpr LayoutTargets kUniformBlock = {Storage::Uniform, Place::Block};
constexpr LayoutTargets kBufferBlock = {Storage::Buffer, Place::Block};
constexpr LayoutTargets kHandles = {Storage::Uniform, {Place::Variable, Place::Default}};
constexpr LayoutTargets kBuiltinTarget = {kInOut, Place::Builtin};

constexpr LayoutRow number(Text name, Field field, LayoutTargets targets,
                           Availability availability) {
  return {name, Action::Number, static_cast<uint32_t>(field), true, targets, availability};
}

template <typename Code>
constexpr LayoutRow word(Text name, Action action, Code code, LayoutTargets targets,
                         Availability availability) {
  return {name, action, static_cast<uint32_t>(code), false, targets, availability};
}

constexpr LayoutRow nothing(Text name, LayoutTargets targets, Availability availability) {
  return word(name, Action::Nothing, 0, targets, availability);
}

constexpr LayoutRow mode(Text name, Mode code, LayoutTargets targets, Availability availability,
                         Group group = Group::None) {
  return {name, Action::Mode, static_cast<uint32_t>(code), false, targets, availability, group};
}

constexpr LayoutRow axis(Text name, Action action, uint32_t index, Availability availability) {
  return {name, action, index, true, kInDefault, availability};
}

constexpr LayoutRow image_format(Text name, Format format, ScalarType texel,
                                 Availability availability) {
  LayoutRow row = word(
      name, Action::Format, format,
      {kResources | kInOut |
           Storages{Storage::Parameter, Storage::Local, Storage::Global, Storage::ResourceHeap},
       {Place::Variable, Place::Member}},
      availability);
  row.texel = texel;
  row.when_misplaced = WhenMisplaced::IgnoredOnParts;
  return row;
}

constexpr LayoutRow valued(LayoutRow row) {
  row.takes_value = true;
  return row;
}

constexpr LayoutRow sized_format(Text name, Format format, ScalarType texel) {
  LayoutRow row = image_format(name, format, texel, desktop(110).under(kSpirvRules));
  row.action = Action::SizedFormat;
  row.is_pedantic = true;
  return row;
}

constexpr LayoutRow ignored_elsewhere(LayoutRow row) {
  row.when_misplaced = WhenMisplaced::Ignored;
  return row;
}

constexpr LayoutRow ignored_in_types(LayoutRow row) {
  row.when_misplaced = WhenMisplaced::IgnoredInTypes;
  return row;
}

constexpr LayoutRow ignored_on_parts(LayoutRow row) {
  row.when_misplaced = WhenMisplaced::IgnoredOnParts;
  return row;
}

constexpr LayoutRow as_glslc(LayoutRow row) {
  row.availability = row.availability.under(kAsGlslc);
  row.is_pedantic = true;
  return row;
}

constexpr LayoutRow on(BuiltIn builtin, LayoutRow row) {
  row.builtin = builtin;
  return ignored_elsewhere(row);
}

// SPIR-V has no other way to match stages and resources, so these are always there for it.
constexpr Availability kForSpirv = kAlways.under(kSpirvRules);

constexpr Availability kAttributeLocation = since(330, 300) | Ext::ARB_explicit_attrib_location |
                                            Ext::ARB_separate_shader_objects |
                                            Ext::EXT_separate_shader_objects;
constexpr Availability kVaryingLocation =
    since(410, 310) | Ext::ARB_separate_shader_objects | Ext::EXT_separate_shader_objects;
constexpr Availability kEnhanced = desktop(440) | Ext::ARB_enhanced_layouts;
constexpr Availability kMemberLocation = since(440, 310) | Ext::ARB_enhanced_layouts;
constexpr Availability kCounters = since(420, 310) | Ext::ARB_shader_atomic_counters;
constexpr Availability kBinding = since(420, 310) | Ext::ARB_shading_language_420pack |
                                  Ext::ARB_shader_atomic_counters |
                                  Ext::ARB_shader_storage_buffer_object;
constexpr Availability kBlocks = since(140, 300) | Ext::ARB_uniform_buffer_object;
constexpr Availability kCapture = kEnhanced.in(kVertexPipeline);
constexpr Availability kVulkan = kAlways.under(kVulkanRules);
constexpr Availability kFormat = since(420, 310) | Ext::ARB_shader_image_load_store;
constexpr Availability kDesktopFormat = desktop(420) | Ext::ARB_shader_image_load_store;
constexpr Availability kGeometry = kAlways.in(Geometry);
constexpr Availability kEvaluation = kAlways.in(TessEvaluation);
constexpr Availability kMesh = kAlways.in(Mesh);
constexpr Availability kCoordinates =
    (desktop(150) | Ext::ARB_fragment_coord_conventions).in(Fragment);
constexpr Availability kDepth =
    (desktop(420) | Ext::ARB_conservative_depth | Ext::EXT_conservative_depth).in(Fragment);
constexpr Availability kEarlyAndLate =
    only(Ext::AMD_shader_early_and_late_fragment_tests).in(Fragment);
constexpr Availability kInterlock = only(Ext::ARB_fragment_shader_interlock).in(Fragment);
constexpr Availability kTileImage = only(Ext::EXT_shader_tile_image).in(Fragment);
constexpr Availability kTileShading = only(Ext::QCOM_tile_shading);
constexpr Availability kAdvancedBlending =
    (es(320) | Ext::KHR_blend_equation_advanced).in(Fragment);
constexpr Availability kDerivativesKHR =
    only(Ext::KHR_compute_shader_derivatives).in(kWorkgroupStages);
constexpr Availability kDerivativesNV = only(Ext::NV_compute_shader_derivatives).in(Compute);
constexpr Availability kBindless = only(Ext::ARB_bindless_texture);
constexpr Availability kHeap = only(Ext::EXT_descriptor_heap).under(kVulkanRules);
constexpr Availability kStructuredHeap =
    only(Ext::EXT_structured_descriptor_heap).under(kVulkanRules);
constexpr Availability kQuadControl = only(Ext::EXT_shader_quad_control);

constexpr LayoutRow kRows[] = {
    number("location", Field::Location, {Storage::In, Place::Variable},
           kAttributeLocation.in(Vertex)),
    number("location", Field::Location, {Storage::Out, Place::Variable},
           kAttributeLocation.in(Fragment)),
    number("location", Field::Location, {kInOut, kWhole}, kVaryingLocation),
    number("location", Field::Location, {kInOut, Place::Member}, kMemberLocation),
    number("location", Field::Location, {Storage::Uniform, Place::Variable},
           since(430, 310) | Ext::ARB_explicit_uniform_location),
    number("location", Field::Location, {kNumbered, kWhole}, kAlways),
    number("location", Field::Location, {kInOut | Storage::Uniform, kDeclared}, kForSpirv),
    number("component", Field::Component, {kInOut, {Place::Variable, Place::Member}}, kEnhanced),
    number("index", Field::Index, {Storage::Out, Place::Variable},
           (desktop(330) | Ext::ARB_explicit_attrib_location | Ext::EXT_blend_func_extended)
               .in(Fragment)),
    as_glslc(number("index", Field::Index, {Storage::Out, Place::Variable}, es(310).in(Fragment))),
    valued(nothing("index", {Storage::Global, Place::Subroutine},
                   desktop(430) | Ext::ARB_explicit_uniform_location)),
    ignored_on_parts(number("set", Field::Set, {kResources, kWhole}, kForSpirv)),
    number("binding", Field::Binding, {kResources, kWhole}, kBinding),
    number("binding", Field::Binding, {kResources, kWhole}, kForSpirv),
    number("offset", Field::Offset, {Storage::Uniform, Place::Variable}, kCounters),
    number("offset", Field::Offset, {kInMemory, Place::Member}, kEnhanced),
    number("offset", Field::Offset, {kInMemory, Place::Member}, kForSpirv),
    number("align", Field::Align, {kInMemory, {Place::Block, Place::Member}}, kEnhanced),
    number("align", Field::Align, {kInMemory, {Place::Block, Place::Member}}, kForSpirv),
    ignored_on_parts(number("input_attachment_index", Field::InputAttachmentIndex,
                            {Storage::Uniform, Place::Variable}, kVulkan)),
    ignored_in_types(number("constant_id", Field::ConstantId,
                            {Storage::Global, {Place::Variable, Place::ExistingVariable}},
                            kForSpirv)),
    as_glslc(number("constant_id", Field::ConstantId, {Storage::Local, Place::Variable}, kAlways)),
    number("stream", Field::Stream, {Storage::Out, kAnywhere},
           (desktop(400) | Ext::ARB_gpu_shader5).in(Geometry)),
    number("stream", Field::Stream, {Storage::Out, kAnywhere}, kForSpirv.in(Geometry)),
    number("xfb_buffer", Field::XfbBuffer, {Storage::Out, kAnywhere}, kCapture),
    number("xfb_offset", Field::XfbOffset, {Storage::Out, kDeclared}, kCapture),
    number("xfb_stride", Field::XfbStride, {Storage::Out, kAnywhere}, kCapture),

    // Blocks.
    word("shared", Action::UnspecifiedPacking, 0, kPacked, kBlocks.under(kDriverRules)),
    word("packed", Action::UnspecifiedPacking, 0, kPacked, kBlocks.under(kDriverRules)),
    word("std140", Action::Packing, Packing::Std140, kPacked, kBlocks),
    word("std430", Action::Packing, Packing::Std430, kPacked,
         since(430, 310) | Ext::ARB_shader_storage_buffer_object | Ext::EXT_scalar_block_layout),
    word("std430", Action::Packing, Packing::Std430, kPacked, kVulkan),
    word("scalar", Action::Packing, Packing::Scalar, kPacked, only(Ext::EXT_scalar_block_layout)),
    word("row_major", Action::Order, MatrixOrder::RowMajor, kOrdered, kBlocks),
    word("column_major", Action::Order, MatrixOrder::ColumnMajor, kOrdered, kBlocks),
    word("push_constant", Action::Flag, LayoutFlag::PushConstant, kUniformBlock, kVulkan),
    word("shaderrecordext", Action::Flag, LayoutFlag::ShaderRecord, kBufferBlock,
         only(Ext::EXT_ray_tracing).in(kRayStages)),
    word("shaderrecordnv", Action::Flag, LayoutFlag::ShaderRecord, kBufferBlock,
         only(Ext::NV_ray_tracing).in(kRayStages)),
    word("hitobjectshaderrecordnv", Action::Decoration, Decoration::HitObjectShaderRecordBufferNV,
         kBufferBlock, only(Ext::NV_shader_invocation_reorder)),
    word("hitobjectshaderrecordext", Action::Decoration, Decoration::HitObjectShaderRecordBufferEXT,
         kBufferBlock, only(Ext::EXT_shader_invocation_reorder)),
    word("buffer_reference", Action::Flag, LayoutFlag::BufferReference, kBufferBlock,
         only(Ext::EXT_buffer_reference)),
    ignored_elsewhere(number("buffer_reference_align", Field::BufferReferenceAlign, kBufferBlock,
                             only(Ext::EXT_buffer_reference))),
    ignored_on_parts(valued(word("bank", Action::Decoration, Decoration::BankNV, kUniformBlock,
                                 only(Ext::NV_push_constant_bank)))),
    ignored_on_parts(valued(word("member_offset", Action::Decoration, Decoration::MemberOffsetNV,
                                 kUniformBlock, only(Ext::NV_push_constant_bank)))),
    word("tile_attachmentqcom", Action::Flag, LayoutFlag::TileAttachment,
         {Storage::Uniform, Place::Variable}, kTileShading.in({Fragment, Compute})),

    nothing("bindless_sampler", kHandles, kBindless),
    nothing("bindless_image", kHandles, kBindless),
    nothing("bound_sampler", kHandles, kBindless),
    nothing("bound_image", kHandles, kBindless),

    // Descriptor heaps.
    word("descriptor_heap", Action::Flag, LayoutFlag::DescriptorHeap, {kResources, kWhole}, kHeap),
    ignored_on_parts(
        number("descriptor_stride", Field::DescriptorStride, {kResources, kWhole}, kHeap)),
    word("buffer_type", Action::Flag, LayoutFlag::BufferType, {kResources, Place::Block},
         kStructuredHeap),
    number("descriptor_size", Field::DescriptorSize, {kHeaps, Place::Member}, kStructuredHeap),
    valued(word("heap_offset", Action::HeapOffset, 0, {kHeaps, Place::Block}, kStructuredHeap)),
    valued(word("heap_offset", Action::HeapOffset, 0, {kResources, kWhole}, kStructuredHeap)),

    // Tessellation, geometry and mesh.
    valued(mode("vertices", Mode::OutputVertices, kOutDefault, kAlways.in(TessControl),
                Group::Vertices)),
    valued(mode("max_vertices", Mode::OutputVertices, kOutDefault, kAlways.in({Geometry, Mesh}),
                Group::Vertices)),
    valued(
        mode("max_primitives", Mode::OutputPrimitivesEXT, kOutDefault, kMesh, Group::Primitives)),
    valued(mode("invocations", Mode::Invocations, kInDefault,
                (since(400, 310) | Ext::ARB_gpu_shader5).in(Geometry), Group::Invocations)),
    mode("points", Mode::InputPoints, kInDefault, kGeometry, Group::InputPrimitive),
    mode("points", Mode::OutputPoints, kOutDefault, kAlways.in({Geometry, Mesh}),
         Group::OutputPrimitive),
    mode("lines", Mode::InputLines, kInDefault, kGeometry, Group::InputPrimitive),
    mode("lines", Mode::OutputLinesEXT, kOutDefault, kMesh, Group::OutputPrimitive),
    mode("triangles", Mode::Triangles, kInDefault, kAlways.in({Geometry, TessEvaluation}),
         Group::InputPrimitive),
    mode("triangles", Mode::OutputTrianglesEXT, kOutDefault, kMesh, Group::OutputPrimitive),
    mode("lines_adjacency", Mode::InputLinesAdjacency, kInDefault, kGeometry,
         Group::InputPrimitive),
    mode("triangles_adjacency", Mode::InputTrianglesAdjacency, kInDefault, kGeometry,
         Group::InputPrimitive),
    mode("line_strip", Mode::OutputLineStrip, kOutDefault, kGeometry, Group::OutputPrimitive),
    mode("triangle_strip", Mode::OutputTriangleStrip, kOutDefault, kGeometry,
         Group::OutputPrimitive),
    mode("quads", Mode::Quads, kInDefault, kEvaluation, Group::InputPrimitive),
    mode("isolines", Mode::Isolines, kInDefault, kEvaluation, Group::InputPrimitive),
    mode("equal_spacing", Mode::SpacingEqual, kInDefault, kEvaluation, Group::Spacing),
    mode("fractional_even_spacing", Mode::SpacingFractionalEven, kInDefault, kEvaluation,
         Group::Spacing),
    mode("fractional_odd_spacing", Mode::SpacingFractionalOdd, kInDefault, kEvaluation,
         Group::Spacing),
    mode("cw", Mode::VertexOrderCw, kInDefault, kEvaluation, Group::Winding),
    mode("ccw", Mode::VertexOrderCcw, kInDefault, kEvaluation, Group::Winding),
    mode("point_mode", Mode::PointMode, kInDefault, kEvaluation),
    on(BuiltIn::Layer, word("viewport_relative", Action::Decoration, Decoration::ViewportRelativeNV,
                            kBuiltinTarget, only(Ext::NV_viewport_array2))),
    on(BuiltIn::Layer, valued(word("secondary_view_offset", Action::Decoration,
                                   Decoration::SecondaryViewportRelativeNV, kBuiltinTarget,
                                   only(Ext::NV_stereo_view_rendering)))),
    valued(word("num_views", Action::ViewCount, 0, kInDefault,
                (only(Ext::OVR_multiview) | Ext::OVR_multiview2).in(Vertex))),
    as_glslc(valued(word("num_views", Action::ViewCount, 0, {kInOut | kResources, Place::Default},
                         only(Ext::OVR_multiview) | Ext::OVR_multiview2))),
    ignored_elsewhere(word("passthrough", Action::Flag, LayoutFlag::Passthrough,
                           {Storage::In, kDeclared},
                           only(Ext::NV_geometry_shader_passthrough).in(Geometry))),

    // Fragment.
    on(BuiltIn::FragCoord, nothing("origin_upper_left", kBuiltinTarget, kCoordinates)),
    on(BuiltIn::FragCoord, nothing("pixel_center_integer", kBuiltinTarget, kCoordinates)),
    on(BuiltIn::FragDepth,
       mode("depth_any", Mode::DepthReplacing, kBuiltinTarget, kDepth, Group::Depth)),
    on(BuiltIn::FragDepth,
       mode("depth_greater", Mode::DepthGreater, kBuiltinTarget, kDepth, Group::Depth)),
    on(BuiltIn::FragDepth,
       mode("depth_less", Mode::DepthLess, kBuiltinTarget, kDepth, Group::Depth)),
    on(BuiltIn::FragDepth,
       mode("depth_unchanged", Mode::DepthUnchanged, kBuiltinTarget, kDepth, Group::Depth)),
    on(BuiltIn::SampleMask,
       word("override_coverage", Action::Decoration, Decoration::OverrideCoverageNV, kBuiltinTarget,
            only(Ext::NV_sample_mask_override_coverage))),
    mode("early_fragment_tests", Mode::EarlyFragmentTests, kInDefault, kFormat.in(Fragment)),
    mode("early_and_late_fragment_tests_amd", Mode::EarlyAndLateFragmentTestsAMD, kInDefault,
         kEarlyAndLate),
    mode("post_depth_coverage", Mode::PostDepthCoverage, kInDefault,
         (only(Ext::ARB_post_depth_coverage) | Ext::EXT_post_depth_coverage).in(Fragment)),
    mode("non_coherent_color_attachment_readext", Mode::NonCoherentColorAttachmentReadEXT,
         kInDefault, kTileImage),
    mode("non_coherent_depth_attachment_readext", Mode::NonCoherentDepthAttachmentReadEXT,
         kInDefault, kTileImage),
    mode("non_coherent_stencil_attachment_readext", Mode::NonCoherentStencilAttachmentReadEXT,
         kInDefault, kTileImage),
    mode("non_coherent_attachment_readqcom", Mode::NonCoherentTileAttachmentReadQCOM, kInDefault,
         kTileShading.in(Fragment)),
    mode("quad_derivatives", Mode::QuadDerivativesKHR, kInDefault,
         kQuadControl.in({Fragment, Compute})),
    as_glslc(mode("quad_derivatives", Mode::QuadDerivativesKHR,
                  {Storage::In, kWhole | Place::Default}, kAlways.in(Fragment))),
    mode("full_quads", Mode::RequireFullQuadsKHR, kInDefault, kQuadControl.in(Fragment)),
    as_glslc(mode("full_quads", Mode::RequireFullQuadsKHR, {Storage::In, kWhole | Place::Default},
                  kAlways.in(Fragment))),
    word("yuv", Action::Flag, LayoutFlag::Yuv, {Storage::Out, Place::Variable},
         only(Ext::EXT_YUV_target).in(Fragment)),
    mode("stencil_ref_unchanged_front_amd", Mode::StencilRefUnchangedFrontAMD, kInDefault,
         kEarlyAndLate, Group::StencilFront),
    mode("stencil_ref_greater_front_amd", Mode::StencilRefGreaterFrontAMD, kInDefault,
         kEarlyAndLate, Group::StencilFront),
    mode("stencil_ref_less_front_amd", Mode::StencilRefLessFrontAMD, kInDefault, kEarlyAndLate,
         Group::StencilFront),
    mode("stencil_ref_unchanged_back_amd", Mode::StencilRefUnchangedBackAMD, kInDefault,
         kEarlyAndLate, Group::StencilBack),
    mode("stencil_ref_greater_back_amd", Mode::StencilRefGreaterBackAMD, kInDefault, kEarlyAndLate,
         Group::StencilBack),
    mode("stencil_ref_less_back_amd", Mode::StencilRefLessBackAMD, kInDefault, kEarlyAndLate,
         Group::StencilBack),
    mode("pixel_interlock_ordered", Mode::PixelInterlockOrderedEXT, kInDefault, kInterlock,
         Group::Interlock),
    mode("pixel_interlock_unordered", Mode::PixelInterlockUnorderedEXT, kInDefault, kInterlock,
         Group::Interlock),
    mode("sample_interlock_ordered", Mode::SampleInterlockOrderedEXT, kInDefault, kInterlock,
         Group::Interlock),
    mode("sample_interlock_unordered", Mode::SampleInterlockUnorderedEXT, kInDefault, kInterlock,
         Group::Interlock),
    mode("shading_rate_interlock_ordered", Mode::ShadingRateInterlockOrderedEXT, kInDefault,
         kInterlock.with(Ext::NV_shading_rate_image), Group::Interlock),
    mode("shading_rate_interlock_unordered", Mode::ShadingRateInterlockUnorderedEXT, kInDefault,
         kInterlock.with(Ext::NV_shading_rate_image), Group::Interlock),
    nothing("blend_support_multiply", kOutDefault, kAdvancedBlending),
    nothing("blend_support_screen", kOutDefault, kAdvancedBlending),
    nothing("blend_support_overlay", kOutDefault, kAdvancedBlending),
    nothing("blend_support_darken", kOutDefault, kAdvancedBlending),
    nothing("blend_support_lighten", kOutDefault, kAdvancedBlending),
    nothing("blend_support_colordodge", kOutDefault, kAdvancedBlending),
    nothing("blend_support_colorburn", kOutDefault, kAdvancedBlending),
    nothing("blend_support_hardlight", kOutDefault, kAdvancedBlending),
    nothing("blend_support_softlight", kOutDefault, kAdvancedBlending),
    nothing("blend_support_difference", kOutDefault, kAdvancedBlending),
    nothing("blend_support_exclusion", kOutDefault, kAdvancedBlending),
    nothing("blend_support_hsl_hue", kOutDefault, kAdvancedBlending),
    nothing("blend_support_hsl_saturation", kOutDefault, kAdvancedBlending),
    nothing("blend_support_hsl_color", kOutDefault, kAdvancedBlending),
    nothing("blend_support_hsl_luminosity", kOutDefault, kAdvancedBlending),
    nothing("blend_support_all_equations", kOutDefault, kAdvancedBlending),

    // Workgroups and rays.
    axis("local_size_x", Action::WorkgroupSize, 0, kAlways.in(kWorkgroupStages)),
    axis("local_size_y", Action::WorkgroupSize, 1, kAlways.in(kWorkgroupStages)),
    axis("local_size_z", Action::WorkgroupSize, 2, kAlways.in(kWorkgroupStages)),
    axis("local_size_x_id", Action::WorkgroupSizeId, 0,
         kAlways.in(kWorkgroupStages).under(kSpirvRules)),
    axis("local_size_y_id", Action::WorkgroupSizeId, 1,
         kAlways.in(kWorkgroupStages).under(kSpirvRules)),
    axis("local_size_z_id", Action::WorkgroupSizeId, 2,
         kAlways.in(kWorkgroupStages).under(kSpirvRules)),
    axis("shading_rate_xqcom", Action::TileShadingRate, 0, kTileShading.in(Compute)),
    axis("shading_rate_yqcom", Action::TileShadingRate, 1, kTileShading.in(Compute)),
    axis("shading_rate_zqcom", Action::TileShadingRate, 2, kTileShading.in(Compute)),
    mode("derivative_group_quadskhr", Mode::DerivativeGroupQuadsKHR, kInDefault, kDerivativesKHR,
         Group::Derivatives),
    mode("derivative_group_linearkhr", Mode::DerivativeGroupLinearKHR, kInDefault, kDerivativesKHR,
         Group::Derivatives),
    mode("derivative_group_quadsnv", Mode::DerivativeGroupQuadsKHR, kInDefault,
         kDerivativesNV | Ext::KHR_compute_shader_derivatives, Group::Derivatives),
    mode("derivative_group_linearnv", Mode::DerivativeGroupLinearKHR, kInDefault,
         kDerivativesNV | Ext::KHR_compute_shader_derivatives, Group::Derivatives),
    word("primitive_culling", Action::Capability,
         spirv::Capability::RayTraversalPrimitiveCullingKHR, {Storage::Global, Place::Default},
         only(Ext::EXT_ray_flags_primitive_culling)),

    // Image formats.
    image_format("rgba32f", Format::Rgba32f, ScalarType::Float, kFormat),
    image_format("rgba16f", Format::Rgba16f, ScalarType::Float, kFormat),
    image_format("r32f", Format::R32f, ScalarType::Float, kFormat),
    image_format("rgba8", Format::Rgba8, ScalarType::Float, kFormat),
    image_format("rgba8_snorm", Format::Rgba8Snorm, ScalarType::Float, kFormat),
    image_format("rg32f", Format::Rg32f, ScalarType::Float, kDesktopFormat),
    image_format("rg16f", Format::Rg16f, ScalarType::Float, kDesktopFormat),
    image_format("r11f_g11f_b10f", Format::R11fG11fB10f, ScalarType::Float, kDesktopFormat),
    image_format("r16f", Format::R16f, ScalarType::Float, kDesktopFormat),
    image_format("rgba16", Format::Rgba16, ScalarType::Float, kDesktopFormat),
    image_format("rgb10_a2", Format::Rgb10A2, ScalarType::Float, kDesktopFormat),
    image_format("rg16", Format::Rg16, ScalarType::Float, kDesktopFormat),
    image_format("rg8", Format::Rg8, ScalarType::Float, kDesktopFormat),
    image_format("r16", Format::R16, ScalarType::Float, kDesktopFormat),
    image_format("r8", Format::R8, ScalarType::Float, kDesktopFormat),
    image_format("rgba16_snorm", Format::Rgba16Snorm, ScalarType::Float, kDesktopFormat),
    image_format("rg16_snorm", Format::Rg16Snorm, ScalarType::Float, kDesktopFormat),
    image_format("rg8_snorm", Format::Rg8Snorm, ScalarType::Float, kDesktopFormat),
    image_format("r16_snorm", Format::R16Snorm, ScalarType::Float, kDesktopFormat),
    image_format("r8_snorm", Format::R8Snorm, ScalarType::Float, kDesktopFormat),
    image_format("rgba32i", Format::Rgba32i, ScalarType::Int, kFormat),
    image_format("rgba16i", Format::Rgba16i, ScalarType::Int, kFormat),
    image_format("rgba8i", Format::Rgba8i, ScalarType::Int, kFormat),
    image_format("r32i", Format::R32i, ScalarType::Int, kFormat),
    image_format("rg32i", Format::Rg32i, ScalarType::Int, kDesktopFormat),
    image_format("rg16i", Format::Rg16i, ScalarType::Int, kDesktopFormat),
    image_format("rg8i", Format::Rg8i, ScalarType::Int, kDesktopFormat),
    image_format("r16i", Format::R16i, ScalarType::Int, kDesktopFormat),
    image_format("r8i", Format::R8i, ScalarType::Int, kDesktopFormat),
    image_format("rgba32ui", Format::Rgba32ui, ScalarType::Uint, kFormat),
    image_format("rgba16ui", Format::Rgba16ui, ScalarType::Uint, kFormat),
    image_format("rgba8ui", Format::Rgba8ui, ScalarType::Uint, kFormat),
    image_format("r32ui", Format::R32ui, ScalarType::Uint, kFormat),
    image_format("rgb10_a2ui", Format::Rgb10a2ui, ScalarType::Uint, kDesktopFormat),
    image_format("rg32ui", Format::Rg32ui, ScalarType::Uint, kDesktopFormat),
    image_format("rg16ui", Format::Rg16ui, ScalarType::Uint, kDesktopFormat),
    image_format("rg8ui", Format::Rg8ui, ScalarType::Uint, kDesktopFormat),
    image_format("r16ui", Format::R16ui, ScalarType::Uint, kDesktopFormat),
    image_format("r8ui", Format::R8ui, ScalarType::Uint, kDesktopFormat),
    image_format("r64ui", Format::R64ui, ScalarType::Uint64, only(Ext::EXT_shader_image_int64)),
    image_format("r64i", Format::R64i, ScalarType::Int64, only(Ext::EXT_shader_image_int64)),

    // The older spellings of GL_EXT_shader_image_load_store.
    sized_format("size1x8", Format::R8i, ScalarType::Int),
    sized_format("size1x8", Format::R8ui, ScalarType::Uint),
    sized_format("size1x16", Format::R16f, ScalarType::Float),
    sized_format("size1x16", Format::R16i, ScalarType::Int),
    sized_format("size1x16", Format::R16ui, ScalarType::Uint),
    sized_format("size1x32", Format::R32f, ScalarType::Float),
    sized_format("size1x32", Format::R32i, ScalarType::Int),
    sized_format("size1x32", Format::R32ui, ScalarType::Uint),
    sized_format("size2x32", Format::Rg32f, ScalarType::Float),
    sized_format("size2x32", Format::Rg32i, ScalarType::Int),
    sized_format("size2x32", Format::Rg32ui, ScalarType::Uint),
    sized_format("size4x32", Format::Rgba32f, ScalarType::Float),
    sized_format("size4x32", Format::Rgba32i, ScalarType::Int),
    sized_format("size4x32", Format::Rgba32ui, ScalarType::Uint),
};

constexpr NameIndex kRowIndex(kRows);

}  // namespace

std::span<const LayoutRow> find_layout_rows(std::string_view name) {
  return kRowIndex.find(kRows, name, hash_text(name));
}

std::span<const LayoutRow> all_layout_rows() { return kRows; }

const LayoutRow* find_format_row(spirv::ImageFormat format) {
  for (const LayoutRow& row : kRows) {
    if (row.action == LayoutAction::Format && row.code == static_cast<uint32_t>(format)) {
      return &row;
    }
  }
  return nullptr;
}

}  // namespace gliss::glsl
