// Functions that reinterpret, pack and unpack bits: GLSL 4.60 sections 8.3 and 8.4, and those of
// the extensions that add scalar types.

#include "glsl/builtins/functions/notation.h"
#include "glsl/types/scalar_features.h"

namespace gliss::glsl {
namespace {

using namespace notation;
using enum spirv::Std450;

constexpr Availability kBitEncoding =
    since(330, 300) | ARB_shader_bit_encoding | ARB_gpu_shader5 | NV_gpu_shader5;
constexpr Availability kPack2x16 = since(420, 300) | ARB_shading_language_packing;
constexpr Availability kPackUnorm2x16 =
    since(400, 300) | ARB_shading_language_packing | ARB_gpu_shader5 | NV_gpu_shader5;
constexpr Availability kPack4x8 =
    since(400, 310) | ARB_shading_language_packing | ARB_gpu_shader5 | NV_gpu_shader5;
// 64-bit values also come from functions such as ballotARB(), whose extensions name no type.
constexpr Availability kDouble = kDoubleArithmetic.waived();
constexpr Availability kInt64 = kInt64Arithmetic.waived();
constexpr Availability kHalf = kFloat16Arithmetic;
constexpr Availability kInt8 = kInt8Arithmetic;
constexpr Availability kInt16 = kInt16Arithmetic;

constexpr Action kBitcast = op(Op::Bitcast);

// clang-format off
constexpr BuiltinFunction kRows[] = {
    {"floatBitsToInt",      "highp T<int>(T)",   gen(ScalarType::Float),   kBitEncoding, kBitcast},
    {"floatBitsToUint",     "highp T<uint>(T)",  gen(ScalarType::Float),   kBitEncoding, kBitcast},
    {"intBitsToFloat",      "highp T<float>(T)", gen(ScalarType::Int),     kBitEncoding, kBitcast},
    {"uintBitsToFloat",     "highp T<float>(T)", gen(ScalarType::Uint),    kBitEncoding, kBitcast},
    {"doubleBitsToInt64",   "T<int64_t>(T)",     gen(ScalarType::Double),  kInt64,       kBitcast},
    {"doubleBitsToUint64",  "T<uint64_t>(T)",    gen(ScalarType::Double),  kInt64,       kBitcast},
    {"int64BitsToDouble",   "T<double>(T)",      gen(ScalarType::Int64),   kInt64,       kBitcast},
    {"uint64BitsToDouble",  "T<double>(T)",      gen(ScalarType::Uint64),  kInt64,       kBitcast},
    {"float16BitsToInt16",  "T<int16_t>(T)",     gen(ScalarType::Float16), kInt16,       kBitcast},
    {"float16BitsToUint16", "T<uint16_t>(T)",    gen(ScalarType::Float16), kInt16,       kBitcast},
    {"halfBitsToInt16",     "T<int16_t>(T)",     gen(ScalarType::Float16), kInt16,       kBitcast},
    {"halfBitsToUint16",    "T<uint16_t>(T)",    gen(ScalarType::Float16), kInt16,       kBitcast},
    {"int16BitsToFloat16",  "T<float16_t>(T)",   gen(ScalarType::Int16),   kHalf,        kBitcast},
    {"uint16BitsToFloat16", "T<float16_t>(T)",   gen(ScalarType::Uint16),  kHalf,        kBitcast},
    {"int16BitsToHalf",     "T<float16_t>(T)",   gen(ScalarType::Int16),   kHalf,        kBitcast},
    {"uint16BitsToHalf",    "T<float16_t>(T)",   gen(ScalarType::Uint16),  kHalf,        kBitcast},

    {"packUnorm2x16",    "highp uint(vec2)",   kNoGeneric, kPackUnorm2x16, std450(PackUnorm2x16)},
    {"packSnorm2x16",    "highp uint(vec2)",   kNoGeneric, kPack2x16,      std450(PackSnorm2x16)},
    {"packHalf2x16",     "highp uint(vec2)",   kNoGeneric, kPack2x16,      std450(PackHalf2x16)},
    {"packUnorm4x8",     "highp uint(vec4)",   kNoGeneric, kPack4x8,       std450(PackUnorm4x8)},
    {"packSnorm4x8",     "highp uint(vec4)",   kNoGeneric, kPack4x8,       std450(PackSnorm4x8)},
    {"packDouble2x32",   "double(uvec2)",      kNoGeneric, kDouble,        std450(PackDouble2x32)},
    {"unpackUnorm2x16",  "highp vec2(uint)",   kNoGeneric, kPackUnorm2x16, std450(UnpackUnorm2x16)},
    {"unpackSnorm2x16",  "highp vec2(uint)",   kNoGeneric, kPack2x16,      std450(UnpackSnorm2x16)},
    {"unpackHalf2x16",   "mediump vec2(uint)", kNoGeneric, kPack2x16,      std450(UnpackHalf2x16)},
    {"unpackUnorm4x8",   "mediump vec4(uint)", kNoGeneric, kPack4x8,       std450(UnpackUnorm4x8)},
    {"unpackSnorm4x8",   "mediump vec4(uint)", kNoGeneric, kPack4x8,       std450(UnpackSnorm4x8)},
    {"unpackDouble2x32", "highp uvec2(double)", kNoGeneric, kDouble,       std450(UnpackDouble2x32)},

    {"packFloat2x16",   "highp uint(f16vec2)",   kNoGeneric, kHalf,  kBitcast},
    {"packInt2x16",     "highp int(i16vec2)",    kNoGeneric, kInt16, kBitcast},
    {"packUint2x16",    "highp uint(u16vec2)",   kNoGeneric, kInt16, kBitcast},
    {"packInt4x16",     "int64_t(i16vec4)",      kNoGeneric, kInt16, kBitcast},
    {"packUint4x16",    "uint64_t(u16vec4)",     kNoGeneric, kInt16, kBitcast},
    {"packInt2x32",     "int64_t(ivec2)",        kNoGeneric, kInt64, kBitcast},
    {"packUint2x32",    "uint64_t(uvec2)",       kNoGeneric, kInt64, kBitcast},
    {"unpackFloat2x16", "f16vec2(uint)",         kNoGeneric, kHalf,  kBitcast},
    {"unpackInt2x16",   "i16vec2(int)",          kNoGeneric, kInt16, kBitcast},
    {"unpackUint2x16",  "u16vec2(uint)",         kNoGeneric, kInt16, kBitcast},
    {"unpackInt4x16",   "i16vec4(int64_t)",      kNoGeneric, kInt16, kBitcast},
    {"unpackUint4x16",  "u16vec4(uint64_t)",     kNoGeneric, kInt16, kBitcast},
    {"unpackInt2x32",   "highp ivec2(int64_t)",  kNoGeneric, kInt64, kBitcast},
    {"unpackUint2x32",  "highp uvec2(uint64_t)", kNoGeneric, kInt64, kBitcast},

    {"pack16",   "int16_t(i8vec2)",       kNoGeneric, kInt8,  kBitcast},
    {"pack16",   "uint16_t(u8vec2)",      kNoGeneric, kInt8,  kBitcast},
    {"pack32",   "highp int(i8vec4)",     kNoGeneric, kInt8,  kBitcast},
    {"pack32",   "highp uint(u8vec4)",    kNoGeneric, kInt8,  kBitcast},
    {"pack32",   "highp int(i16vec2)",    kNoGeneric, kInt16, kBitcast},
    {"pack32",   "highp uint(u16vec2)",   kNoGeneric, kInt16, kBitcast},
    {"pack64",   "int64_t(i16vec4)",      kNoGeneric, kInt16, kBitcast},
    {"pack64",   "uint64_t(u16vec4)",     kNoGeneric, kInt16, kBitcast},
    {"pack64",   "int64_t(ivec2)",        kNoGeneric, kInt64, kBitcast},
    {"pack64",   "uint64_t(uvec2)",       kNoGeneric, kInt64, kBitcast},
    {"unpack8",  "i8vec4(int)",           kNoGeneric, kInt8,  kBitcast},
    {"unpack8",  "u8vec4(uint)",          kNoGeneric, kInt8,  kBitcast},
    {"unpack8",  "i8vec2(int16_t)",       kNoGeneric, kInt8,  kBitcast},
    {"unpack8",  "u8vec2(uint16_t)",      kNoGeneric, kInt8,  kBitcast},
    {"unpack16", "i16vec2(int)",          kNoGeneric, kInt16, kBitcast},
    {"unpack16", "u16vec2(uint)",         kNoGeneric, kInt16, kBitcast},
    {"unpack16", "i16vec4(int64_t)",      kNoGeneric, kInt16, kBitcast},
    {"unpack16", "u16vec4(uint64_t)",     kNoGeneric, kInt16, kBitcast},
    {"unpack32", "highp ivec2(int64_t)",  kNoGeneric, kInt64, kBitcast},
    {"unpack32", "highp uvec2(uint64_t)", kNoGeneric, kInt64, kBitcast},
};
// clang-format on

}  // namespace

FunctionTable packing_functions() { return indexed_table<kRows>(); }

}  // namespace gliss::glsl
