#include "glsl/availability/glslc_macros.h"

#include <algorithm>

namespace gliss::glsl {

bool glslc_omits_macro(Ext extension, bool is_es, int version) {
  using enum Ext;
  // clang-format off
  static constexpr Ext kEverywhere[] = {
      AMD_shader_early_and_late_fragment_tests, ARB_shader_atomic_counter_ops, ARB_shader_clock,
      ARB_shader_viewport_layer_array, ARB_shading_language_include, ARM_shader_core_builtins,
      EXT_draw_instanced, EXT_expect_assume, EXT_long_vector, EXT_opacity_micromap,
      EXT_opacity_micromap_ray_query_mode, EXT_shader_tile_image, EXT_texture_shadow_lod,
      KHR_memory_scope_semantics, KHR_shader_subgroup_rotate, NVX_multiview_per_view_attributes,
      NV_cluster_acceleration_structure, NV_cooperative_vector, NV_displacement_micromap,
      NV_linear_swept_spheres, NV_push_constant_bank, NV_shader_atomic_fp16_vector,
      NV_stereo_view_rendering, ThreeDL_array_objects,
  };
  static constexpr Ext kInEssl[] = {
      EXT_abort, EXT_bfloat16, EXT_buffer_reference, EXT_buffer_reference2,
      EXT_buffer_reference_uvec2, EXT_control_flow_attributes, EXT_control_flow_attributes2,
      EXT_debug_printf, EXT_demote_to_helper_invocation, EXT_float_e2m1, EXT_float_e2m3,
      EXT_float_e3m2, EXT_float_e4m3, EXT_float_e5m2, EXT_float_mxint8, EXT_float_ue8m0,
      EXT_fragment_invocation_density, EXT_fragment_shader_barycentric,
      EXT_function_control_attributes, EXT_integer_dot_product, EXT_mesh_shader,
      EXT_nonuniform_qualifier, EXT_post_depth_coverage, EXT_samplerless_texture_functions,
      EXT_scalar_block_layout, EXT_shader_16bit_storage, EXT_shader_64bit_indexing,
      EXT_shader_8bit_storage, EXT_shader_atomic_float, EXT_shader_atomic_float2,
      EXT_shader_atomic_int64, EXT_shader_explicit_arithmetic_types,
      EXT_shader_explicit_arithmetic_types_float16, EXT_shader_explicit_arithmetic_types_float32,
      EXT_shader_explicit_arithmetic_types_float64, EXT_shader_explicit_arithmetic_types_int16,
      EXT_shader_explicit_arithmetic_types_int32, EXT_shader_explicit_arithmetic_types_int64,
      EXT_shader_explicit_arithmetic_types_int8, EXT_shader_image_int64,
      EXT_shader_image_load_formatted, EXT_shader_quad_control, EXT_shader_realtime_clock,
      EXT_shader_subgroup_extended_types_float16, EXT_shader_subgroup_extended_types_int16,
      EXT_shader_subgroup_extended_types_int64, EXT_shader_subgroup_extended_types_int8,
      EXT_shared_memory_block, EXT_spec_constant_composites, EXT_spirv_intrinsics,
      EXT_uniform_buffer_unsized_array, KHR_compute_shader_derivatives,
      KHR_shader_subgroup_arithmetic, KHR_shader_subgroup_ballot, KHR_shader_subgroup_basic,
      KHR_shader_subgroup_clustered, KHR_shader_subgroup_quad, KHR_shader_subgroup_shuffle,
      KHR_shader_subgroup_shuffle_relative, KHR_shader_subgroup_vote, NV_compute_shader_derivatives,
      NV_explicit_typecast, NV_fragment_shader_barycentric, NV_mesh_shader,
      NV_shader_subgroup_partitioned, NV_shader_texture_footprint, NV_shading_rate_image,
  };
  // clang-format on
  struct LateMacro {
    Ext extension;
    int glsl_since;
    int essl_since;
  };
  static constexpr LateMacro kLate[] = {
      {ARM_tensors, 460, 0},
      {ARM_tensors_bfloat16, 460, 0},
      {ARM_tensors_float_e4m3, 460, 0},
      {ARM_tensors_float_e5m2, 460, 0},
      {EXT_nontemporal_keyword, 460, 320},
      {OVR_multiview, 330, 300},
      {OVR_multiview2, 330, 300},
  };
  if (const auto* late = std::ranges::find(kLate, extension, &LateMacro::extension);
      late != std::end(kLate)) {
    return version < (is_es ? late->essl_since : late->glsl_since);
  }
  return std::ranges::count(kEverywhere, extension) != 0 ||
         (is_es && std::ranges::count(kInEssl, extension) != 0);
}

}  // namespace gliss::glsl
