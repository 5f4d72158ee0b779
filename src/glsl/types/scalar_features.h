// Where each scalar type exists.
#pragma once

#include "base/scalar_type.h"
#include "glsl/availability/availability.h"

namespace gliss::glsl {

inline constexpr Availability kInt8Arithmetic =
    only(Ext::EXT_shader_explicit_arithmetic_types_int8) | Ext::NV_gpu_shader5;
inline constexpr Availability kInt16Arithmetic =
    only(Ext::EXT_shader_explicit_arithmetic_types_int16) | Ext::AMD_gpu_shader_int16 |
    Ext::NV_gpu_shader5;
inline constexpr Availability kInt64Arithmetic =
    only(Ext::EXT_shader_explicit_arithmetic_types_int64) | Ext::ARB_gpu_shader_int64 |
    Ext::NV_gpu_shader5;
inline constexpr Availability kFloat16Arithmetic =
    only(Ext::EXT_shader_explicit_arithmetic_types_float16) | Ext::AMD_gpu_shader_half_float |
    Ext::NV_gpu_shader5;
inline constexpr Availability kDoubleArithmetic = desktop(400) | Ext::ARB_gpu_shader_fp64 |
                                                  Ext::ARB_vertex_attrib_64bit |
                                                  Ext::EXT_shader_explicit_arithmetic_types_float64;

// Where the type can be named. The storage extensions give names without arithmetic.
const Availability& naming_availability(ScalarType scalar);

// Where it can be used outside blocks, in operators and in implicit conversions.
const Availability& arithmetic_availability(ScalarType scalar);

}  // namespace gliss::glsl
