// Functions of the floats that have no arithmetic: GL_EXT_bfloat16, GL_EXT_float8_e5m2_e4m3 and
// GL_EXT_ocp_microscaling_types.

#include "glsl/builtins/functions/notation.h"

namespace gliss::glsl {
namespace {

using namespace notation;
using enum ScalarType;

constexpr Availability kBFloat16 = only(EXT_bfloat16);
constexpr Availability kE5M2 = only(EXT_float_e5m2);
constexpr Availability kE4M3 = only(EXT_float_e4m3);
constexpr Availability kE3M2 = only(EXT_float_e3m2);
constexpr Availability kE2M3 = only(EXT_float_e2m3);
constexpr Availability kE2M1 = only(EXT_float_e2m1);
constexpr Availability kUE8M0 = only(EXT_float_ue8m0);
constexpr Availability kMxInt8 = only(EXT_float_mxint8);
constexpr Availability kE3M2Long = kE3M2.with(EXT_long_vector).waived();
constexpr Availability kE2M3Long = kE2M3.with(EXT_long_vector).waived();
constexpr Availability kE2M1Long = kE2M1.with(EXT_long_vector).waived();

// A shader may have these integers from a storage extension alone.
constexpr Family bits(ScalarType integer) { return ungated(gen(integer)); }

constexpr Action kBitcast = op(Op::Bitcast);
constexpr Action kExtract = op(Op::BitcastExtractEXT);

// clang-format off
constexpr BuiltinFunction kRows[] = {
    {"dot", "S(T, T)", vec(BFloat16),    kBFloat16, op(Op::Dot)},
    {"dot", "S(T, T)", scalar(BFloat16), kBFloat16, op(Op::FMul).as(ActionKind::ThroughFloat)},

    {"saturatedConvertEXT", "void(out any, any)", kNoGeneric, kE5M2 | EXT_float_e4m3,
     special(ActionKind::SaturatedConversion)},

    {"bfloat16BitsToIntEXT",     "T<signed>(T)",        gen(BFloat16),    kBFloat16, kBitcast},
    {"bfloat16BitsToUintEXT",    "T<unsigned>(T)",      gen(BFloat16),    kBFloat16, kBitcast},
    {"intBitsToBFloat16EXT",     "T<bfloat16_t>(T)",    bits(Int16),      kBFloat16, kBitcast},
    {"uintBitsToBFloat16EXT",    "T<bfloat16_t>(T)",    bits(Uint16),     kBFloat16, kBitcast},
    {"floate5m2BitsToIntEXT",    "T<signed>(T)",        gen(FloatE5M2),   kE5M2,     kBitcast},
    {"floate5m2BitsToUintEXT",   "T<unsigned>(T)",      gen(FloatE5M2),   kE5M2,     kBitcast},
    {"intBitsToFloate5m2EXT",    "T<floate5m2_t>(T)",   bits(Int8),       kE5M2,     kBitcast},
    {"uintBitsToFloate5m2EXT",   "T<floate5m2_t>(T)",   bits(Uint8),      kE5M2,     kBitcast},
    {"floate4m3BitsToIntEXT",    "T<signed>(T)",        gen(FloatE4M3),   kE4M3,     kBitcast},
    {"floate4m3BitsToUintEXT",   "T<unsigned>(T)",      gen(FloatE4M3),   kE4M3,     kBitcast},
    {"intBitsToFloate4m3EXT",    "T<floate4m3_t>(T)",   bits(Int8),       kE4M3,     kBitcast},
    {"uintBitsToFloate4m3EXT",   "T<floate4m3_t>(T)",   bits(Uint8),      kE4M3,     kBitcast},
    {"floatue8m0BitsToIntEXT",   "T<signed>(T)",        gen(FloatUE8M0),  kUE8M0,    kBitcast},
    {"floatue8m0BitsToUintEXT",  "T<unsigned>(T)",      gen(FloatUE8M0),  kUE8M0,    kBitcast},
    {"intBitsToFloatue8m0EXT",   "T<floatue8m0_t>(T)",  bits(Int8),       kUE8M0,    kBitcast},
    {"uintBitsToFloatue8m0EXT",  "T<floatue8m0_t>(T)",  bits(Uint8),      kUE8M0,    kBitcast},
    {"floatmxint8BitsToIntEXT",  "T<signed>(T)",        gen(FloatMxInt8), kMxInt8,   kBitcast},
    {"floatmxint8BitsToUintEXT", "T<unsigned>(T)",      gen(FloatMxInt8), kMxInt8,   kBitcast},
    {"intBitsToFloatmxint8EXT",  "T<floatmxint8_t>(T)", bits(Int8),       kMxInt8,   kBitcast},
    {"uintBitsToFloatmxint8EXT", "T<floatmxint8_t>(T)", bits(Uint8),      kMxInt8,   kBitcast},

    {"packFloat2xfe2m1EXT",    "uint8_t(fe2m1vec2)",              kNoGeneric, kE2M1,     kBitcast},
    {"unpackFloat2xfe2m1EXT",  "fe2m1vec2(uint8_t)",              kNoGeneric, kE2M1,     kBitcast},
    {"packFloat4xfe2m1EXT",    "uint16_t(fe2m1vec4)",             kNoGeneric, kE2M1,     kBitcast},
    {"unpackFloat4xfe2m1EXT",  "fe2m1vec4(uint16_t)",             kNoGeneric, kE2M1,     kBitcast},
    {"packFloat8xfe2m1EXT",    "uint(vector<floate2m1_t, 8>)",    kNoGeneric, kE2M1Long, kBitcast},
    {"unpackFloat8xfe2m1EXT",  "vector<floate2m1_t, 8>(uint)",    kNoGeneric, kE2M1Long, kBitcast},
    {"packFloat16xfe2m1EXT",   "uvec2(vector<floate2m1_t, 16>)",  kNoGeneric, kE2M1Long, kBitcast},
    {"unpackFloat16xfe2m1EXT", "vector<floate2m1_t, 16>(uvec2)",  kNoGeneric, kE2M1Long, kBitcast},
    {"packFloat4xfe3m2EXT",    "u8vec3(fe3m2vec4)",               kNoGeneric, kE3M2,     kBitcast},
    {"unpackFloat4xfe3m2EXT",  "fe3m2vec4(u8vec3)",               kNoGeneric, kE3M2,     kBitcast},
    {"packFloat8xfe3m2EXT",    "u16vec3(vector<floate3m2_t, 8>)", kNoGeneric, kE3M2Long, kBitcast},
    {"unpackFloat8xfe3m2EXT",  "vector<floate3m2_t, 8>(u16vec3)", kNoGeneric, kE3M2Long, kBitcast},
    {"packFloat16xfe3m2EXT",   "uvec3(vector<floate3m2_t, 16>)",  kNoGeneric, kE3M2Long, kBitcast},
    {"unpackFloat16xfe3m2EXT", "vector<floate3m2_t, 16>(uvec3)",  kNoGeneric, kE3M2Long, kBitcast},
    {"packFloat4xfe2m3EXT",    "u8vec3(fe2m3vec4)",               kNoGeneric, kE2M3,     kBitcast},
    {"unpackFloat4xfe2m3EXT",  "fe2m3vec4(u8vec3)",               kNoGeneric, kE2M3,     kBitcast},
    {"packFloat8xfe2m3EXT",    "u16vec3(vector<floate2m3_t, 8>)", kNoGeneric, kE2M3Long, kBitcast},
    {"unpackFloat8xfe2m3EXT",  "vector<floate2m3_t, 8>(u16vec3)", kNoGeneric, kE2M3Long, kBitcast},
    {"packFloat16xfe2m3EXT",   "uvec3(vector<floate2m3_t, 16>)",  kNoGeneric, kE2M3Long, kBitcast},
    {"unpackFloat16xfe2m3EXT", "vector<floate2m3_t, 16>(uvec3)",  kNoGeneric, kE2M3Long, kBitcast},

    {"bitcastExtractfe2m1EXT", "T<floate2m1_t>(T, uint)", bits(Uint8), kE2M1, kExtract},
    {"bitcastExtractfe3m2EXT", "T<floate3m2_t>(T, uint)", bits(Uint8), kE3M2, kExtract},
    {"bitcastExtractfe2m3EXT", "T<floate2m3_t>(T, uint)", bits(Uint8), kE2M3, kExtract},
};
// clang-format on

}  // namespace

FunctionTable small_float_functions() { return indexed_table<kRows>(); }

}  // namespace gliss::glsl
