#include "glsl/builtins/variables.h"

namespace gliss::glsl {
namespace {

using spirv::BuiltIn;
using enum Stage;
using enum BuiltinBlock;

constexpr BuiltinVariable in(InlineText<43> name, InlineText<9> type,
                             std::optional<BuiltIn> builtin, Availability availability) {
  return {name, type, Storage::In, builtin, availability};
}

constexpr BuiltinVariable out(InlineText<43> name, InlineText<9> type,
                              std::optional<BuiltIn> builtin, Availability availability) {
  return {name, type, Storage::Out, builtin, availability};
}

constexpr BuiltinVariable member(Flags<BuiltinBlock, uint8_t> blocks, InlineText<43> name,
                                 InlineText<9> type, std::optional<BuiltIn> builtin,
                                 Availability availability = kAlways) {
  BuiltinVariable row = out(name, type, builtin, availability);
  row.blocks = blocks;
  return row;
}

constexpr Availability in_fragment(Ext extension) { return only(extension).in(Fragment); }
constexpr Availability in_opengl_vertex(Ext extension) {
  return only(extension).in(Vertex).under(Rules::OpenGL);
}

// Rule books whose shaders are written for OpenGL but run on Vulkan.
constexpr RuleSet kTranslatedRules = kDriverRules | Rules::RelaxedVulkan;

constexpr Stages kTessellation = {TessControl, TessEvaluation};
constexpr Stages kLastVertexStages = {Vertex, TessEvaluation, Geometry};
constexpr Stages kDrawStages = {Vertex, Task, Mesh};
constexpr Stages kHitGroup = {AnyHit, ClosestHit};
constexpr Stages kHitStages = kHitGroup | Intersection;
constexpr Stages kTracedStages = kHitStages | Miss;

constexpr Availability kFragment = kAlways.in(Fragment);
constexpr Availability kWorkgroup = kAlways.in(kWorkgroupStages);
constexpr Availability kInstanced =
    since(140, 300) | Ext::ARB_draw_instanced | Ext::EXT_draw_instanced | Ext::EXT_gpu_shader4;
constexpr Availability kClipDistance = desktop(130) | Ext::EXT_clip_cull_distance;
constexpr Availability kCullDistance =
    desktop(450) | Ext::ARB_cull_distance | Ext::EXT_clip_cull_distance;
constexpr Availability kGeometryResults =
    since(150, 320) | Ext::EXT_geometry_shader | Ext::OES_geometry_shader;
constexpr Availability kLayerInFragment = since(430, 320) | Ext::ARB_fragment_layer_viewport |
                                          Ext::EXT_geometry_shader | Ext::OES_geometry_shader;
constexpr Availability kLayerInVertex =
    (only(Ext::ARB_shader_viewport_layer_array) | Ext::NV_viewport_array2)
        .in({Vertex, TessEvaluation});
constexpr Availability kSampleShading =
    (since(400, 320) | Ext::ARB_sample_shading | Ext::OES_sample_variables).in(Fragment);
constexpr Availability kLegacyOutputs = kFragment.until(420, 300);
constexpr Availability kLastFragData =
    in_fragment(Ext::EXT_shader_framebuffer_fetch).until(420, 300).under(Rules::OpenGL);
constexpr Availability kDualSource = in_fragment(Ext::EXT_blend_func_extended).until(110, 300);
constexpr Availability kViewportMask = only(Ext::NV_viewport_array2);
constexpr Availability kStereo = only(Ext::NV_stereo_view_rendering);
constexpr Availability kPerView = only(Ext::NVX_multiview_per_view_attributes);
constexpr Availability kMesh = only(Ext::EXT_mesh_shader).in(Mesh);
constexpr Availability kMeshNV = only(Ext::NV_mesh_shader).in(Mesh);
constexpr Availability kRay = only(Ext::EXT_ray_tracing).in(kRayStages);
constexpr Availability kRayNV = only(Ext::NV_ray_tracing).in(kRayStages);
constexpr Availability kEitherRayTracing = kRay | Ext::NV_ray_tracing;
// glslc asks for the extensions of these in some stages only.
constexpr Availability kBallot = only(Ext::ARB_shader_ballot).waived();
constexpr Availability kMicromap = only(Ext::NV_displacement_micromap).in(kHitGroup).waived();
constexpr Availability kSweptSpheres = only(Ext::NV_linear_swept_spheres).in(kHitGroup).waived();

constexpr BuiltinVariable kVariables[] = {
    // Vertex.
    in("gl_VertexIndex", "int", BuiltIn::VertexIndex, kAlways.in(Vertex).under(kVulkanRules)),
    in("gl_InstanceIndex", "int", BuiltIn::InstanceIndex, kAlways.in(Vertex).under(kVulkanRules)),
    in("gl_VertexID", "int", BuiltIn::VertexIndex,
       (since(130, 300) | Ext::EXT_gpu_shader4).in(Vertex).under(kTranslatedRules)),
    in("gl_VertexID", "int", BuiltIn::VertexId,
       since(130, 300).in(Vertex).under(Rules::OpenGLSpirv)),
    in("gl_InstanceID", "int", BuiltIn::InstanceIndex,
       kInstanced.in(Vertex).under(kTranslatedRules)),
    in("gl_InstanceID", "int", BuiltIn::InstanceId,
       kInstanced.in(Vertex).under(Rules::OpenGLSpirv)),
    in("gl_InstanceID", "int", BuiltIn::InstanceId, kEitherRayTracing.in(kHitStages)),
    in("gl_InstanceIDARB", "int", BuiltIn::InstanceIndex,
       only(Ext::ARB_draw_instanced).in(Vertex).under(kDriverRules)),
    in("gl_BaseVertex", "int", BuiltIn::BaseVertex, desktop(460).in(Vertex)),
    in("gl_BaseVertexARB", "int", BuiltIn::BaseVertex,
       only(Ext::ARB_shader_draw_parameters).in(Vertex)),
    in("gl_BaseInstance", "int", BuiltIn::BaseInstance, desktop(460).in(Vertex)),
    in("gl_BaseInstanceARB", "int", BuiltIn::BaseInstance,
       only(Ext::ARB_shader_draw_parameters).in(Vertex)),
    in("gl_DrawID", "int", BuiltIn::DrawIndex, desktop(460).in(kDrawStages)),
    in("gl_DrawID", "int", BuiltIn::DrawIndex,
       only(Ext::ANGLE_multi_draw).in(Vertex).under(Rules::WebGL)),
    in("gl_DrawIDARB", "int", BuiltIn::DrawIndex,
       only(Ext::ARB_shader_draw_parameters).in(kDrawStages)),
    // The compatibility profile.
    in("gl_Vertex", "vec4", {}, kCompatibility.in(Vertex)).as(InterfaceRole::Vertex),
    in("gl_Normal", "vec3", {}, kCompatibility.in(Vertex)).as(InterfaceRole::Normal),
    in("gl_FogCoord", "float", {}, kCompatibility.in(Vertex)).as(InterfaceRole::FogCoord),
    in("gl_MultiTexCoord0", "vec4", {}, kCompatibility.in(Vertex))
        .as(InterfaceRole::MultiTexCoord0),
    in("gl_MultiTexCoord1", "vec4", {}, kCompatibility.in(Vertex))
        .as(InterfaceRole::MultiTexCoord1),
    in("gl_MultiTexCoord2", "vec4", {}, kCompatibility.in(Vertex))
        .as(InterfaceRole::MultiTexCoord2),
    in("gl_MultiTexCoord3", "vec4", {}, kCompatibility.in(Vertex))
        .as(InterfaceRole::MultiTexCoord3),
    in("gl_MultiTexCoord4", "vec4", {}, kCompatibility.in(Vertex))
        .as(InterfaceRole::MultiTexCoord4),
    in("gl_MultiTexCoord5", "vec4", {}, kCompatibility.in(Vertex))
        .as(InterfaceRole::MultiTexCoord5),
    in("gl_MultiTexCoord6", "vec4", {}, kCompatibility.in(Vertex))
        .as(InterfaceRole::MultiTexCoord6),
    in("gl_MultiTexCoord7", "vec4", {}, kCompatibility.in(Vertex))
        .as(InterfaceRole::MultiTexCoord7),
    in("gl_Color", "vec4", {}, kCompatibility.in(Vertex)).as(InterfaceRole::Color),
    in("gl_Color", "vec4", {}, kCompatibility.in(Fragment))
        .as(InterfaceRole::FrontColor)
        .redeclarable(),
    in("gl_SecondaryColor", "vec4", {}, kCompatibility.in(Vertex))
        .as(InterfaceRole::SecondaryColor),
    in("gl_SecondaryColor", "vec4", {}, kCompatibility.in(Fragment))
        .as(InterfaceRole::FrontSecondaryColor)
        .redeclarable(),
    in("gl_TexCoord", "vec4", {}, kCompatibility.in(Fragment))
        .as(InterfaceRole::TexCoord)
        .array(kSizedByUse)
        .redeclarable(),
    in("gl_FogFragCoord", "float", {}, kCompatibility.in(Fragment)).as(InterfaceRole::FogFragCoord),
    // Tessellation and geometry.
    in("gl_PatchVerticesIn", "int", BuiltIn::PatchVertices, kAlways.in(kTessellation)),
    in("gl_InvocationID", "int", BuiltIn::InvocationId, kAlways.in(TessControl)),
    in("gl_InvocationID", "int", BuiltIn::InvocationId,
       (since(400, 310) | Ext::ARB_gpu_shader5 | Ext::NV_gpu_shader5).in(Geometry)),
    in("gl_TessCoord", "vec3", BuiltIn::TessCoord, kAlways.in(TessEvaluation)),
    out("gl_TessLevelOuter", "float", BuiltIn::TessLevelOuter, kAlways.in(TessControl))
        .array(4)
        .with(Qualifier::Patch),
    in("gl_TessLevelOuter", "float", BuiltIn::TessLevelOuter, kAlways.in(TessEvaluation))
        .array(4)
        .with(Qualifier::Patch),
    out("gl_TessLevelInner", "float", BuiltIn::TessLevelInner, kAlways.in(TessControl))
        .array(2)
        .with(Qualifier::Patch),
    in("gl_TessLevelInner", "float", BuiltIn::TessLevelInner, kAlways.in(TessEvaluation))
        .array(2)
        .with(Qualifier::Patch),
    out("gl_BoundingBox", "vec4", {}, es(320).in(TessControl)).array(2).with(Qualifier::Patch),
    out("gl_BoundingBoxEXT", "vec4", {}, only(Ext::EXT_primitive_bounding_box).in(TessControl))
        .array(2)
        .with(Qualifier::Patch),
    out("gl_BoundingBoxOES", "vec4", {}, only(Ext::OES_primitive_bounding_box).in(TessControl))
        .array(2)
        .with(Qualifier::Patch),
    in("gl_PrimitiveIDIn", "int", BuiltIn::PrimitiveId, kAlways.in(Geometry)),
    out("gl_PrimitiveID", "int", BuiltIn::PrimitiveId, kAlways.in(Geometry)),
    in("gl_PrimitiveID", "int", BuiltIn::PrimitiveId, kAlways.in(kTessellation | kHitStages)),
    in("gl_PrimitiveID", "int", BuiltIn::PrimitiveId,
       (kGeometryResults | Ext::EXT_gpu_shader4).in(Fragment)),
    out("gl_Layer", "int", BuiltIn::Layer, kAlways.in(Geometry)).redeclarable(),
    in("gl_Layer", "int", BuiltIn::Layer, kLayerInFragment.in(Fragment)),
    out("gl_Layer", "int", BuiltIn::Layer, kLayerInVertex).redeclarable(),
    out("gl_Layer", "int", BuiltIn::Layer, in_opengl_vertex(Ext::AMD_vertex_shader_layer)),
    out("gl_Layer", "int", BuiltIn::Layer, kViewportMask.in(TessControl)).redeclarable(),
    out("gl_ViewportIndex", "int", BuiltIn::ViewportIndex,
        (desktop(410) | Ext::ARB_viewport_array | Ext::OES_viewport_array).in(Geometry)),
    in("gl_ViewportIndex", "int", BuiltIn::ViewportIndex,
       (desktop(430) | Ext::ARB_fragment_layer_viewport | Ext::OES_viewport_array).in(Fragment)),
    out("gl_ViewportIndex", "int", BuiltIn::ViewportIndex, kLayerInVertex),
    out("gl_ViewportIndex", "int", BuiltIn::ViewportIndex,
        in_opengl_vertex(Ext::AMD_vertex_shader_viewport_index)),
    // Fragment.
    in("gl_FragCoord", "vec4", BuiltIn::FragCoord, kFragment).redeclarable(),
    in("gl_FrontFacing", "bool", BuiltIn::FrontFacing, kFragment),
    in("gl_PointCoord", "vec2", BuiltIn::PointCoord, kFragment).medium(),
    in("gl_HelperInvocation", "bool", BuiltIn::HelperInvocation,
       (since(450, 310) | Ext::ARB_ES3_1_compatibility).in(Fragment)),
    in("gl_ClipDistance", "float", BuiltIn::ClipDistance, kClipDistance.in(Fragment))
        .array(kSizedByUse)
        .redeclarable(),
    in("gl_CullDistance", "float", BuiltIn::CullDistance, kCullDistance.in(Fragment))
        .array(kSizedByUse)
        .redeclarable(),
    in("gl_SampleID", "int", BuiltIn::SampleId, kSampleShading).medium(),
    in("gl_SamplePosition", "vec2", BuiltIn::SamplePosition, kSampleShading).medium(),
    in("gl_SampleMaskIn", "int", BuiltIn::SampleMask,
       kSampleShading | Ext::ARB_gpu_shader5 | Ext::NV_gpu_shader5)
        .array(1)
        .redeclarable(),
    out("gl_SampleMask", "int", BuiltIn::SampleMask, kSampleShading).array(1).redeclarable(),
    out("gl_FragDepth", "float", BuiltIn::FragDepth, since(110, 300).in(Fragment)).redeclarable(),
    out("gl_FragDepthEXT", "float", BuiltIn::FragDepth, only(Ext::EXT_frag_depth).in(Fragment)),
    out("gl_FragColor", "vec4", {}, kLegacyOutputs).as(InterfaceRole::FragColor).medium(),
    out("gl_FragData", "vec4", {}, kLegacyOutputs)
        .as(InterfaceRole::FragData)
        .array(kSizedByDrawBuffers)
        .medium(),
    // A global that the entry point fills in; see check/interface/framebuffer_fetch.h.
    BuiltinVariable{"gl_LastFragData", "vec4", Storage::Global, std::nullopt, kLastFragData}
        .array(kSizedByDrawBuffers)
        .with(Qualifier::Const)
        .medium()
        .redeclarable(),
    out("gl_SecondaryFragColorEXT", "vec4", {}, kDualSource)
        .as(InterfaceRole::SecondaryFragColor)
        .medium(),
    out("gl_SecondaryFragDataEXT", "vec4", {}, kDualSource)
        .as(InterfaceRole::SecondaryFragData)
        .array(kSizedByDualSourceBuffers)
        .medium(),
    out("gl_FragStencilRefARB", "int", BuiltIn::FragStencilRefEXT,
        only(Ext::ARB_shader_stencil_export).in(Fragment))
        .redeclarable(),
    out("gl_FragStencilRefAMD", "int", BuiltIn::FragStencilRefEXT,
        only(Ext::AMD_shader_stencil_export).in(Fragment)),
    in("gl_FragSizeEXT", "ivec2", BuiltIn::FragSizeEXT,
       in_fragment(Ext::EXT_fragment_invocation_density)),
    in("gl_FragInvocationCountEXT", "int", BuiltIn::FragInvocationCountEXT,
       in_fragment(Ext::EXT_fragment_invocation_density)),
    in("gl_FragmentSizeNV", "ivec2", BuiltIn::FragmentSizeNV,
       in_fragment(Ext::NV_shading_rate_image)),
    in("gl_InvocationsPerPixelNV", "int", BuiltIn::InvocationsPerPixelNV,
       in_fragment(Ext::NV_shading_rate_image)),
    in("gl_ShadingRateEXT", "int", BuiltIn::ShadingRateKHR,
       in_fragment(Ext::EXT_fragment_shading_rate))
        .redeclarable(),
    out("gl_PrimitiveShadingRateEXT", "int", BuiltIn::PrimitiveShadingRateKHR,
        only(Ext::EXT_fragment_shading_rate).in({Vertex, Geometry}))
        .redeclarable(),
    in("gl_FragFullyCoveredNV", "bool", BuiltIn::FullyCoveredEXT,
       in_fragment(Ext::NV_conservative_raster_underestimation)),
    in("gl_BaryCoordEXT", "vec3", BuiltIn::BaryCoordKHR,
       in_fragment(Ext::EXT_fragment_shader_barycentric)),
    in("gl_BaryCoordNoPerspEXT", "vec3", BuiltIn::BaryCoordNoPerspKHR,
       in_fragment(Ext::EXT_fragment_shader_barycentric)),
    in("gl_BaryCoordNV", "vec3", BuiltIn::BaryCoordKHR,
       in_fragment(Ext::NV_fragment_shader_barycentric)),
    in("gl_BaryCoordNoPerspNV", "vec3", BuiltIn::BaryCoordNoPerspKHR,
       in_fragment(Ext::NV_fragment_shader_barycentric)),
    in("gl_BaryCoordNoPerspAMD", "vec2", BuiltIn::BaryCoordNoPerspAMD,
       in_fragment(Ext::AMD_shader_explicit_vertex_parameter)),
    in("gl_BaryCoordNoPerspCentroidAMD", "vec2", BuiltIn::BaryCoordNoPerspCentroidAMD,
       in_fragment(Ext::AMD_shader_explicit_vertex_parameter)),
    in("gl_BaryCoordNoPerspSampleAMD", "vec2", BuiltIn::BaryCoordNoPerspSampleAMD,
       in_fragment(Ext::AMD_shader_explicit_vertex_parameter)),
    in("gl_BaryCoordSmoothAMD", "vec2", BuiltIn::BaryCoordSmoothAMD,
       in_fragment(Ext::AMD_shader_explicit_vertex_parameter)),
    in("gl_BaryCoordSmoothCentroidAMD", "vec2", BuiltIn::BaryCoordSmoothCentroidAMD,
       in_fragment(Ext::AMD_shader_explicit_vertex_parameter)),
    in("gl_BaryCoordSmoothSampleAMD", "vec2", BuiltIn::BaryCoordSmoothSampleAMD,
       in_fragment(Ext::AMD_shader_explicit_vertex_parameter)),
    in("gl_BaryCoordPullModelAMD", "vec3", BuiltIn::BaryCoordPullModelAMD,
       in_fragment(Ext::AMD_shader_explicit_vertex_parameter)),
    // Workgroups.
    in("gl_NumWorkGroups", "uvec3", BuiltIn::NumWorkgroups, kWorkgroup),
    in("gl_WorkGroupID", "uvec3", BuiltIn::WorkgroupId, kWorkgroup),
    in("gl_LocalInvocationID", "uvec3", BuiltIn::LocalInvocationId, kWorkgroup),
    in("gl_GlobalInvocationID", "uvec3", BuiltIn::GlobalInvocationId, kWorkgroup),
    in("gl_LocalInvocationIndex", "uint", BuiltIn::LocalInvocationIndex, kWorkgroup),
    in("gl_TileOffsetQCOM", "uvec2", BuiltIn::TileOffsetQCOM,
       only(Ext::QCOM_tile_shading).in({Fragment, Compute})),
    in("gl_TileDimensionQCOM", "uvec3", BuiltIn::TileDimensionQCOM,
       only(Ext::QCOM_tile_shading).in({Fragment, Compute})),
    in("gl_TileApronSizeQCOM", "uvec2", BuiltIn::TileApronSizeQCOM,
       only(Ext::QCOM_tile_shading).in({Fragment, Compute})),
    // Subgroups and processors.
    in("gl_NumSubgroups", "uint", BuiltIn::NumSubgroups,
       only(Ext::KHR_shader_subgroup_basic).in(kWorkgroupStages)),
    in("gl_SubgroupID", "uint", BuiltIn::SubgroupId,
       only(Ext::KHR_shader_subgroup_basic).in(kWorkgroupStages)),
    in("gl_SubgroupSize", "uint", BuiltIn::SubgroupSize, only(Ext::KHR_shader_subgroup_basic))
        .medium(),
    in("gl_SubgroupInvocationID", "uint", BuiltIn::SubgroupLocalInvocationId,
       only(Ext::KHR_shader_subgroup_basic))
        .medium(),
    in("gl_SubgroupEqMask", "uvec4", BuiltIn::SubgroupEqMask,
       only(Ext::KHR_shader_subgroup_ballot)),
    in("gl_SubgroupGeMask", "uvec4", BuiltIn::SubgroupGeMask,
       only(Ext::KHR_shader_subgroup_ballot)),
    in("gl_SubgroupGtMask", "uvec4", BuiltIn::SubgroupGtMask,
       only(Ext::KHR_shader_subgroup_ballot)),
    in("gl_SubgroupLeMask", "uvec4", BuiltIn::SubgroupLeMask,
       only(Ext::KHR_shader_subgroup_ballot)),
    in("gl_SubgroupLtMask", "uvec4", BuiltIn::SubgroupLtMask,
       only(Ext::KHR_shader_subgroup_ballot)),
    in("gl_SIMDGroupSizeAMD", "int", BuiltIn::SubgroupSize, only(Ext::AMD_gcn_shader)),
    in("gl_SubGroupSizeARB", "uint", BuiltIn::SubgroupSize, kBallot),
    in("gl_SubGroupInvocationARB", "uint", BuiltIn::SubgroupLocalInvocationId, kBallot),
    in("gl_SubGroupEqMaskARB", "uint64_t", BuiltIn::SubgroupEqMask, kBallot),
    in("gl_SubGroupGeMaskARB", "uint64_t", BuiltIn::SubgroupGeMask, kBallot),
    in("gl_SubGroupGtMaskARB", "uint64_t", BuiltIn::SubgroupGtMask, kBallot),
    in("gl_SubGroupLeMaskARB", "uint64_t", BuiltIn::SubgroupLeMask, kBallot),
    in("gl_SubGroupLtMaskARB", "uint64_t", BuiltIn::SubgroupLtMask, kBallot),
    in("gl_WarpsPerSMNV", "uint", BuiltIn::WarpsPerSMNV, only(Ext::NV_shader_sm_builtins)),
    in("gl_SMCountNV", "uint", BuiltIn::SMCountNV, only(Ext::NV_shader_sm_builtins)),
    in("gl_WarpIDNV", "uint", BuiltIn::WarpIDNV, only(Ext::NV_shader_sm_builtins)),
    in("gl_SMIDNV", "uint", BuiltIn::SMIDNV, only(Ext::NV_shader_sm_builtins)),
    in("gl_CoreIDARM", "uint", BuiltIn::CoreIDARM, only(Ext::ARM_shader_core_builtins)),
    in("gl_CoreCountARM", "uint", BuiltIn::CoreCountARM, only(Ext::ARM_shader_core_builtins)),
    in("gl_CoreMaxIDARM", "uint", BuiltIn::CoreMaxIDARM, only(Ext::ARM_shader_core_builtins)),
    in("gl_WarpIDARM", "uint", BuiltIn::WarpIDARM, only(Ext::ARM_shader_core_builtins)),
    in("gl_WarpMaxIDARM", "uint", BuiltIn::WarpMaxIDARM, only(Ext::ARM_shader_core_builtins)),
    // Views and devices.
    in("gl_DeviceIndex", "int", BuiltIn::DeviceIndex, only(Ext::EXT_device_group)),
    in("gl_ViewIndex", "int", BuiltIn::ViewIndex,
       only(Ext::EXT_multiview).in(kAllStages - Compute)),
    in("gl_ViewID_OVR", "uint", BuiltIn::ViewIndex,
       (only(Ext::OVR_multiview) | Ext::OVR_multiview2).in(kAllStages - Compute)),
    out("gl_ViewportMask", "int", BuiltIn::ViewportMaskNV, kViewportMask.in(kLastVertexStages))
        .array(kSizedByUse)
        .redeclarable(),
    out("gl_SecondaryPositionNV", "vec4", BuiltIn::SecondaryPositionNV,
        kStereo.in(kLastVertexStages)),
    out("gl_SecondaryViewportMaskNV", "int", BuiltIn::SecondaryViewportMaskNV,
        kStereo.in(kLastVertexStages))
        .array(kSizedByUse)
        .redeclarable(),
    out("gl_PositionPerViewNV", "vec4", BuiltIn::PositionPerViewNV, kPerView.in(kLastVertexStages))
        .array(kSizedByUse),
    out("gl_ViewportMaskPerViewNV", "int", BuiltIn::ViewportMaskPerViewNV,
        kPerView.in(kLastVertexStages))
        .array(kSizedByUse),
    // Task and mesh.
    out("gl_PrimitivePointIndicesEXT", "uint", BuiltIn::PrimitivePointIndicesEXT, kMesh)
        .array(kSizedByUse)
        .redeclarable(),
    out("gl_PrimitiveLineIndicesEXT", "uvec2", BuiltIn::PrimitiveLineIndicesEXT, kMesh)
        .array(kSizedByUse)
        .redeclarable(),
    out("gl_PrimitiveTriangleIndicesEXT", "uvec3", BuiltIn::PrimitiveTriangleIndicesEXT, kMesh)
        .array(kSizedByUse)
        .redeclarable(),
    out("gl_TaskCountNV", "uint", BuiltIn::TaskCountNV, only(Ext::NV_mesh_shader).in(Task)),
    out("gl_PrimitiveCountNV", "uint", BuiltIn::PrimitiveCountNV, kMeshNV),
    out("gl_PrimitiveIndicesNV", "uint", BuiltIn::PrimitiveIndicesNV, kMeshNV)
        .array(kSizedByUse)
        .redeclarable(),
    in("gl_MeshViewCountNV", "uint", BuiltIn::MeshViewCountNV, kMeshNV.in({Task, Mesh})),
    in("gl_MeshViewIndicesNV", "uint", BuiltIn::MeshViewIndicesNV, kMeshNV.in({Task, Mesh}))
        .array(4),
    // Ray tracing.
    in("gl_LaunchIDEXT", "uvec3", BuiltIn::LaunchIdKHR, kRay),
    in("gl_LaunchSizeEXT", "uvec3", BuiltIn::LaunchSizeKHR, kRay),
    in("gl_InstanceCustomIndexEXT", "int", BuiltIn::InstanceCustomIndexKHR, kRay.in(kHitStages)),
    in("gl_WorldRayOriginEXT", "vec3", BuiltIn::WorldRayOriginKHR, kRay.in(kTracedStages)),
    in("gl_WorldRayDirectionEXT", "vec3", BuiltIn::WorldRayDirectionKHR, kRay.in(kTracedStages)),
    in("gl_ObjectRayOriginEXT", "vec3", BuiltIn::ObjectRayOriginKHR, kRay.in(kHitStages)),
    in("gl_ObjectRayDirectionEXT", "vec3", BuiltIn::ObjectRayDirectionKHR, kRay.in(kHitStages)),
    in("gl_RayTminEXT", "float", BuiltIn::RayTminKHR, kRay.in(kTracedStages)),
    in("gl_RayTmaxEXT", "float", BuiltIn::RayTmaxKHR, kRay.in(kTracedStages)),
    in("gl_IncomingRayFlagsEXT", "uint", BuiltIn::IncomingRayFlagsKHR, kRay.in(kTracedStages)),
    in("gl_HitKindEXT", "uint", BuiltIn::HitKindKHR, kRay.in(kHitGroup)),
    in("gl_ObjectToWorldEXT", "mat4x3", BuiltIn::ObjectToWorldKHR, kRay.in(kHitStages)),
    in("gl_WorldToObjectEXT", "mat4x3", BuiltIn::WorldToObjectKHR, kRay.in(kHitStages)),
    in("gl_LaunchIDNV", "uvec3", BuiltIn::LaunchIdKHR, kRayNV),
    in("gl_LaunchSizeNV", "uvec3", BuiltIn::LaunchSizeKHR, kRayNV),
    in("gl_InstanceCustomIndexNV", "int", BuiltIn::InstanceCustomIndexKHR, kRayNV.in(kHitStages)),
    in("gl_WorldRayOriginNV", "vec3", BuiltIn::WorldRayOriginKHR, kRayNV.in(kTracedStages)),
    in("gl_WorldRayDirectionNV", "vec3", BuiltIn::WorldRayDirectionKHR, kRayNV.in(kTracedStages)),
    in("gl_ObjectRayOriginNV", "vec3", BuiltIn::ObjectRayOriginKHR, kRayNV.in(kHitStages)),
    in("gl_ObjectRayDirectionNV", "vec3", BuiltIn::ObjectRayDirectionKHR, kRayNV.in(kHitStages)),
    in("gl_RayTminNV", "float", BuiltIn::RayTminKHR, kRayNV.in(kTracedStages)),
    in("gl_RayTmaxNV", "float", BuiltIn::RayTmaxKHR, kRayNV.in(kTracedStages)),
    in("gl_IncomingRayFlagsNV", "uint", BuiltIn::IncomingRayFlagsKHR, kRayNV.in(kTracedStages)),
    in("gl_HitKindNV", "uint", BuiltIn::HitKindKHR, kRayNV.in(kHitGroup)),
    in("gl_ObjectToWorldNV", "mat4x3", BuiltIn::ObjectToWorldKHR, kRayNV.in(kHitStages)),
    in("gl_WorldToObjectNV", "mat4x3", BuiltIn::WorldToObjectKHR, kRayNV.in(kHitStages)),
    in("gl_HitTEXT", "float", BuiltIn::RayTmaxKHR, kRay.in(kHitGroup)),
    in("gl_HitTNV", "float", BuiltIn::RayTmaxKHR, kRayNV.in(kHitGroup)),
    in("gl_ObjectToWorld3x4EXT", "mat3x4", BuiltIn::ObjectToWorldKHR, kRay.in(kHitStages)),
    in("gl_WorldToObject3x4EXT", "mat3x4", BuiltIn::WorldToObjectKHR, kRay.in(kHitStages)),
    in("gl_GeometryIndexEXT", "int", BuiltIn::RayGeometryIndexKHR, kRay.in(kHitStages)),
    in("gl_CullMaskEXT", "uint", BuiltIn::CullMaskKHR,
       only(Ext::EXT_ray_cull_mask).in(kTracedStages)),
    in("gl_CurrentRayTimeNV", "float", BuiltIn::CurrentRayTimeNV,
       only(Ext::NV_ray_tracing_motion_blur).in(kTracedStages)),
    in("gl_HitTriangleVertexPositionsEXT", "vec3", BuiltIn::HitTriangleVertexPositionsKHR,
       only(Ext::EXT_ray_tracing_position_fetch).in(kHitGroup))
        .array(3),
    in("gl_HitMicroTriangleVertexPositionsNV", "vec3", BuiltIn::HitMicroTriangleVertexPositionsNV,
       kMicromap)
        .array(3),
    in("gl_HitMicroTriangleVertexBarycentricsNV", "vec2",
       BuiltIn::HitMicroTriangleVertexBarycentricsNV, kMicromap)
        .array(3),
    in("gl_HitKindFrontFacingMicroTriangleNV", "uint", BuiltIn::HitKindFrontFacingMicroTriangleNV,
       kMicromap.in(kRayStages)),
    in("gl_HitKindBackFacingMicroTriangleNV", "uint", BuiltIn::HitKindBackFacingMicroTriangleNV,
       kMicromap.in(kRayStages)),
    in("gl_ClusterIDNV", "int", BuiltIn::ClusterIDNV,
       only(Ext::NV_cluster_acceleration_structure).in(kHitGroup)),
    in("gl_HitIsSphereNV", "bool", BuiltIn::HitIsSphereNV, kSweptSpheres),
    in("gl_HitIsLSSNV", "bool", BuiltIn::HitIsLSSNV, kSweptSpheres),
    in("gl_HitSpherePositionNV", "vec3", BuiltIn::HitSpherePositionNV, kSweptSpheres),
    in("gl_HitSphereRadiusNV", "float", BuiltIn::HitSphereRadiusNV, kSweptSpheres),
    in("gl_HitLSSPositionsNV", "vec3", BuiltIn::HitLSSPositionsNV, kSweptSpheres).array(2),
    in("gl_HitLSSRadiiNV", "float", BuiltIn::HitLSSRadiiNV, kSweptSpheres).array(2),
};

constexpr NameIndex kVariableIndex(kVariables);

constexpr BuiltinBlockRow kBlocks[] = {
    {PerVertexOut, "gl_PerVertex", "", Storage::Out, kAlways.in(kLastVertexStages)},
    {PerVertexIn, "gl_PerVertex", "gl_in", Storage::In, kAlways.in(kTessellation | Geometry)},
    {PerVertexControlOut, "gl_PerVertex", "gl_out", Storage::Out, kAlways.in(TessControl)},
    {MeshVertices, "gl_MeshPerVertexEXT", "gl_MeshVerticesEXT", Storage::Out, kMesh},
    {MeshPrimitives, "gl_MeshPerPrimitiveEXT", "gl_MeshPrimitivesEXT", Storage::Out, kMesh,
     Qualifier::PerPrimitive},
    {MeshVerticesNV, "gl_MeshPerVertexNV", "gl_MeshVerticesNV", Storage::Out, kMeshNV},
    {MeshPrimitivesNV, "gl_MeshPerPrimitiveNV", "gl_MeshPrimitivesNV", Storage::Out, kMeshNV,
     Qualifier::PerPrimitive},
};

using Blocks = Flags<BuiltinBlock, uint8_t>;

constexpr Blocks kArrayedVertices = {PerVertexIn, PerVertexControlOut};
constexpr Blocks kPerVertex = kArrayedVertices | PerVertexOut;
constexpr Blocks kVertices = kPerVertex | Blocks{MeshVertices, MeshVerticesNV};
constexpr Blocks kPrimitives = {MeshPrimitives, MeshPrimitivesNV};

// In ESSL, point size after the vertex stage is an extension.
constexpr Availability kPointSize = kAlways.in({Vertex, Mesh});
constexpr Availability kGeometryPointSize =
    (desktop(110) | Ext::EXT_geometry_point_size | Ext::OES_geometry_point_size).in(Geometry);
constexpr Availability kTessellationPointSize =
    (desktop(110) | Ext::EXT_tessellation_point_size | Ext::OES_tessellation_point_size)
        .in(kTessellation);

constexpr BuiltinVariable kMembers[] = {
    member(kVertices, "gl_Position", "vec4", BuiltIn::Position),
    member(kVertices, "gl_PointSize", "float", BuiltIn::PointSize, kPointSize),
    member(kVertices, "gl_PointSize", "float", BuiltIn::PointSize, kGeometryPointSize),
    member(kVertices, "gl_PointSize", "float", BuiltIn::PointSize, kTessellationPointSize),
    member(kVertices, "gl_ClipDistance", "float", BuiltIn::ClipDistance, kClipDistance)
        .array(kSizedByUse)
        .redeclarable(),
    member(kVertices, "gl_CullDistance", "float", BuiltIn::CullDistance, kCullDistance)
        .array(kSizedByUse)
        .redeclarable(),
    member(kPerVertex, "gl_ClipVertex", "vec4", {}, kCompatibility).as(InterfaceRole::ClipVertex),
    member(kPerVertex, "gl_FrontColor", "vec4", {}, kCompatibility)
        .as(InterfaceRole::FrontColor)
        .redeclarable(),
    member(kPerVertex, "gl_BackColor", "vec4", {}, kCompatibility)
        .as(InterfaceRole::BackColor)
        .redeclarable(),
    member(kPerVertex, "gl_FrontSecondaryColor", "vec4", {}, kCompatibility)
        .as(InterfaceRole::FrontSecondaryColor)
        .redeclarable(),
    member(kPerVertex, "gl_BackSecondaryColor", "vec4", {}, kCompatibility)
        .as(InterfaceRole::BackSecondaryColor)
        .redeclarable(),
    member(kPerVertex, "gl_TexCoord", "vec4", {}, kCompatibility)
        .as(InterfaceRole::TexCoord)
        .array(kSizedByUse)
        .redeclarable(),
    member(kPerVertex, "gl_FogFragCoord", "float", {}, kCompatibility)
        .as(InterfaceRole::FogFragCoord),
    member(kPrimitives, "gl_PrimitiveID", "int", BuiltIn::PrimitiveId),
    member(kPrimitives, "gl_Layer", "int", BuiltIn::Layer),
    member(kPrimitives, "gl_ViewportIndex", "int", BuiltIn::ViewportIndex),
    member(MeshPrimitives, "gl_CullPrimitiveEXT", "bool", BuiltIn::CullPrimitiveEXT),
    member(MeshPrimitives, "gl_PrimitiveShadingRateEXT", "int", BuiltIn::PrimitiveShadingRateKHR,
           only(Ext::EXT_fragment_shading_rate)),
    member(MeshPrimitivesNV, "gl_ViewportMask", "int", BuiltIn::ViewportMaskNV).array(kSizedByUse),
    member(PerVertexControlOut, "gl_ViewportMask", "int", BuiltIn::ViewportMaskNV, kViewportMask)
        .array(kSizedByUse),
    member(kArrayedVertices, "gl_SecondaryPositionNV", "vec4", BuiltIn::SecondaryPositionNV,
           kStereo),
    member(PerVertexControlOut, "gl_SecondaryViewportMaskNV", "int",
           BuiltIn::SecondaryViewportMaskNV, kStereo)
        .array(kSizedByUse),
    member(kArrayedVertices, "gl_PositionPerViewNV", "vec4", BuiltIn::PositionPerViewNV, kPerView)
        .array(kSizedByUse),
    member(PerVertexControlOut, "gl_ViewportMaskPerViewNV", "int", BuiltIn::ViewportMaskPerViewNV,
           kPerView)
        .array(kSizedByUse),
    member(MeshVerticesNV, "gl_PositionPerViewNV", "vec4", BuiltIn::PositionPerViewNV)
        .with(Qualifier::PerView),
    member(MeshVerticesNV, "gl_ClipDistancePerViewNV", "float", BuiltIn::ClipDistancePerViewNV)
        .array(kSizedByUse)
        .with(Qualifier::PerView),
    member(MeshVerticesNV, "gl_CullDistancePerViewNV", "float", BuiltIn::CullDistancePerViewNV)
        .array(kSizedByUse)
        .with(Qualifier::PerView),
    member(MeshPrimitivesNV, "gl_LayerPerViewNV", "int", BuiltIn::LayerPerViewNV)
        .with(Qualifier::PerView),
    member(MeshPrimitivesNV, "gl_ViewportMaskPerViewNV", "int", BuiltIn::ViewportMaskPerViewNV)
        .array(1)
        .with(Qualifier::PerView),
};

}  // namespace

std::span<const BuiltinVariable> find_builtin_variables(std::string_view name, uint32_t hash) {
  return kVariableIndex.find(kVariables, name, hash);
}

std::span<const BuiltinVariable> all_builtin_variables() { return kVariables; }
std::span<const BuiltinBlockRow> builtin_blocks() { return kBlocks; }
std::span<const BuiltinVariable> builtin_block_members() { return kMembers; }

}  // namespace gliss::glsl
