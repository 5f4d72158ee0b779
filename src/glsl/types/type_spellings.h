// A type's keyword is a prefix for its scalar type and a suffix for its shape, so the several
// hundred keywords are read and written from a few short tables.
#pragma once

#include "base/static_table.h"
#include "glsl/types/type_keywords.h"

namespace gliss::glsl::type_spellings {

using enum ScalarType;

struct ScalarSpelling {
  InlineText<15> name;
  InlineText<7> prefix;
  ScalarType scalar = Float;
  bool has_matrices = false;
  bool has_images = false;
  // For a second spelling of a type, the extension that gives it.
  Ext alias = Ext::None;
};

// The first rows are in the order of ScalarType.
inline constexpr ScalarSpelling kScalarSpellings[] = {
    {"bool", "b", Bool},
    {"int8_t", "i8", Int8},
    {"uint8_t", "u8", Uint8},
    {"int16_t", "i16", Int16},
    {"uint16_t", "u16", Uint16},
    {"int", "i", Int, false, true},
    {"uint", "u", Uint, false, true},
    {"int64_t", "i64", Int64, false, true},
    {"uint64_t", "u64", Uint64, false, true},
    {"float16_t", "f16", Float16, true, true},
    {"float", "", Float, true, true},
    {"double", "d", Double, true},
    {"bfloat16_t", "bf16", BFloat16},
    {"floate5m2_t", "fe5m2", FloatE5M2},
    {"floate4m3_t", "fe4m3", FloatE4M3},
    {"floate3m2_t", "fe3m2", FloatE3M2},
    {"floate2m3_t", "fe2m3", FloatE2M3},
    {"floate2m1_t", "fe2m1", FloatE2M1},
    {"floatue8m0_t", "fue8m0", FloatUE8M0},
    {"floatmxint8_t", "fmxint8", FloatMxInt8},
    {"int32_t", "i32", Int, false, false, Ext::EXT_shader_explicit_arithmetic_types_int32},
    {"uint32_t", "u32", Uint, false, false, Ext::EXT_shader_explicit_arithmetic_types_int32},
    {"float32_t", "f32", Float, true, false, Ext::EXT_shader_explicit_arithmetic_types_float32},
    {"float64_t", "f64", Double, true, false, Ext::EXT_shader_explicit_arithmetic_types_float64},
};

struct FixedKeyword {
  InlineText<31> name;
  TypeKeyword type;
};

constexpr FixedKeyword fixed(InlineText<31> name, TypeKind kind, Availability availability,
                             ScalarType scalar = Float, ImageShape image = {}) {
  return {name, {.kind = kind, .scalar = scalar, .image = image, .availability = availability}};
}

inline constexpr Availability kVulkanOnly = kAlways.under(kVulkanRules);
inline constexpr Availability kIntegerMatrixNV = only(Ext::NV_integer_cooperative_matrix);

inline constexpr FixedKeyword kFixedKeywords[] = {
    fixed("void", TypeKind::Void, kAlways),
    fixed("sampler", TypeKind::Sampler, kVulkanOnly),
    fixed("samplerShadow", TypeKind::Sampler, kVulkanOnly, Float, {.shadow = true}),
    fixed("samplerExternalOES", TypeKind::CombinedSampler,
          only(Ext::OES_EGL_image_external) | Ext::OES_EGL_image_external_essl3, Float,
          {.external = true}),
    fixed("__samplerExternal2DY2YEXT", TypeKind::CombinedSampler, only(Ext::EXT_YUV_target), Float,
          {.external = true, .yuv = true}),
    {"atomic_uint",
     {.kind = TypeKind::AtomicCounter,
      .scalar = Uint,
      .availability = (since(420, 310) | Ext::ARB_shader_atomic_counters)
                          .under(kOpenGLRules | Rules::RelaxedVulkan),
      .reserved = since(420, 300)}},
    fixed("accelerationStructureEXT", TypeKind::AccelerationStructure,
          only(Ext::EXT_ray_tracing) | Ext::EXT_ray_query | Ext::NV_displacement_micromap),
    fixed("accelerationStructureNV", TypeKind::AccelerationStructure, only(Ext::NV_ray_tracing)),
    fixed("rayQueryEXT", TypeKind::RayQuery, only(Ext::EXT_ray_query)),
    fixed("hitObjectNV", TypeKind::HitObjectNV, only(Ext::NV_shader_invocation_reorder)),
    fixed("hitObjectEXT", TypeKind::HitObjectEXT, only(Ext::EXT_shader_invocation_reorder)),
    fixed("coopmat", TypeKind::CooperativeMatrix, only(Ext::KHR_cooperative_matrix)),
    fixed("fcoopmatNV", TypeKind::CooperativeMatrixNV, only(Ext::NV_cooperative_matrix)),
    fixed("icoopmatNV", TypeKind::CooperativeMatrixNV, kIntegerMatrixNV, Int),
    fixed("ucoopmatNV", TypeKind::CooperativeMatrixNV, kIntegerMatrixNV, Uint),
    fixed("coopvecNV", TypeKind::CooperativeVector, only(Ext::NV_cooperative_vector)),
    fixed("tensorARM", TypeKind::Tensor, only(Ext::ARM_tensors)),
    fixed("tensorLayoutNV", TypeKind::TensorLayout, only(Ext::NV_cooperative_matrix2)),
    fixed("tensorViewNV", TypeKind::TensorView, only(Ext::NV_cooperative_matrix2)),
    {"vector", {.kind = TypeKind::Vector, .rows = 0, .availability = only(Ext::EXT_long_vector)}},
};

struct ImageStem {
  InlineText<15> text;
  TypeKind kind = TypeKind::Error;
  bool has_dimensions = false;
};

inline constexpr ImageStem kImageStems[] = {
    {"sampler", TypeKind::CombinedSampler, true},
    {"texture", TypeKind::Texture, true},
    {"image", TypeKind::Image, true},
    {"subpassInput", TypeKind::SubpassInput},
    {"attachmentEXT", TypeKind::TileAttachment},
};

// In the order of ImageDim.
inline constexpr InlineText<7> kDimensionNames[] = {"1D", "2D", "3D", "Cube", "2DRect", "Buffer"};

}  // namespace gliss::glsl::type_spellings
