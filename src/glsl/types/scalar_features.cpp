#include "glsl/types/scalar_features.h"

namespace gliss::glsl {
namespace {

constexpr Availability kInt8 =
    only(Ext::EXT_shader_explicit_arithmetic_types_int8) | Ext::NV_gpu_shader5;
constexpr Availability kInt16 = only(Ext::EXT_shader_explicit_arithmetic_types_int16) |
                                Ext::AMD_gpu_shader_int16 | Ext::NV_gpu_shader5;
constexpr Availability kInt64 = only(Ext::EXT_shader_explicit_arithmetic_types_int64) |
                                Ext::ARB_gpu_shader_int64 | Ext::NV_gpu_shader5;
constexpr Availability kFloat16 = only(Ext::EXT_shader_explicit_arithmetic_types_float16) |
                                  Ext::AMD_gpu_shader_half_float | Ext::NV_gpu_shader5;
constexpr Availability kDouble = desktop(400) | Ext::ARB_gpu_shader_fp64 |
                                 Ext::ARB_vertex_attrib_64bit |
                                 Ext::EXT_shader_explicit_arithmetic_types_float64;

struct ScalarRow {
  Availability arithmetic;
  Availability naming = arithmetic;
};

// In the order of ScalarType.
constexpr ScalarRow kScalars[kScalarTypeCount] = {
    {kAlways},
    {kInt8, kInt8 | Ext::EXT_shader_8bit_storage},
    {kInt8, kInt8 | Ext::EXT_shader_8bit_storage},
    {kInt16, kInt16 | Ext::EXT_shader_16bit_storage},
    {kInt16, kInt16 | Ext::EXT_shader_16bit_storage},
    {kAlways},
    {since(130, 300)},
    {kInt64},
    {kInt64},
    {kFloat16, kFloat16 | Ext::EXT_shader_16bit_storage},
    {kAlways},
    {kDouble},
    {only(Ext::EXT_bfloat16)},
    {only(Ext::EXT_float_e5m2)},
    {only(Ext::EXT_float_e4m3)},
    {only(Ext::EXT_float_e3m2)},
    {only(Ext::EXT_float_e2m3)},
    {only(Ext::EXT_float_e2m1)},
    {only(Ext::EXT_float_ue8m0)},
    {only(Ext::EXT_float_mxint8)},
};

}  // namespace

const Availability& naming_availability(ScalarType scalar) {
  return kScalars[static_cast<size_t>(scalar)].naming;
}

const Availability& arithmetic_availability(ScalarType scalar) {
  return kScalars[static_cast<size_t>(scalar)].arithmetic;
}

}  // namespace gliss::glsl
