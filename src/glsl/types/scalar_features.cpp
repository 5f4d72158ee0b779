#include "glsl/types/scalar_features.h"

namespace gliss::glsl {
namespace {

struct ScalarRow {
  Availability arithmetic;
  Availability naming = arithmetic;
};

// In the order of ScalarType.
constexpr ScalarRow kScalars[kScalarTypeCount] = {
    {kAlways},
    {kInt8Arithmetic, kInt8Arithmetic | Ext::EXT_shader_8bit_storage},
    {kInt8Arithmetic, kInt8Arithmetic | Ext::EXT_shader_8bit_storage},
    {kInt16Arithmetic, kInt16Arithmetic | Ext::EXT_shader_16bit_storage},
    {kInt16Arithmetic, kInt16Arithmetic | Ext::EXT_shader_16bit_storage},
    {kAlways},
    {since(130, 300) | Ext::EXT_gpu_shader4},
    {kInt64Arithmetic},
    {kInt64Arithmetic},
    {kFloat16Arithmetic, kFloat16Arithmetic | Ext::EXT_shader_16bit_storage},
    {kAlways},
    {kDoubleArithmetic},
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
