// Functions of numbers: GLSL 4.60 sections 8.1 to 8.3 and 8.5 to 8.8, and their extensions.

#include "glsl/builtins/functions/notation.h"

namespace gliss::glsl {
namespace {

using namespace notation;
using enum spirv::Std450;
using enum spirv::AmdTrinaryMinmax;

constexpr Family kGenFloat = gen(kFloats);
// Trigonometry and exponentials have no double forms.
constexpr Family kGenSingle = gen(kFloats - ScalarType::Double);
constexpr Family kGenOtherFloat = gen(kFloats - ScalarType::Float);
constexpr Family kGenInteger = gen(kIntegers);
constexpr Family kGenInteger32 = gen(kIntegers32);
constexpr Family kGenNarrow = gen(kIntegers - kIntegers32 - kIntegers64);
constexpr Family kGenTrinary = gen(kNumbers - ScalarType::Double);
constexpr Family kLongSigned = {kSigned, Shape::LongVector};
constexpr Family kLongUnsigned = {kUnsigned, Shape::LongVector};
constexpr Family kBoolVector = vec(ScalarType::Bool);
constexpr Family kSquareMatrix = {kFloats, Shape::SquareMatrix};
constexpr Family kMatrix = {kFloats, {Shape::SquareMatrix, Shape::OblongMatrix}};

constexpr Scalars kSignedUpTo32 = kSigned - ScalarType::Int64;
constexpr Family kDotSigned = ungated(vec(kSignedUpTo32));
constexpr Family kDotUnsigned = ungated(vec(kUnsigned - ScalarType::Uint64));
constexpr Family kDotSigned64 = vec(ScalarType::Int64);

constexpr Availability kGlsl130 = since(130, 300);
constexpr Availability kIntegerMath = kGlsl130 | EXT_gpu_shader4;
constexpr Availability kBitFunctions = since(400, 310) | ARB_gpu_shader5 | NV_gpu_shader5;
// The extensions that add a float type give it functions that `float` gets only in later versions.
constexpr Availability kOtherFloats = only(ARB_gpu_shader_fp64) | AMD_gpu_shader_half_float |
                                      EXT_shader_explicit_arithmetic_types_float16 |
                                      EXT_shader_explicit_arithmetic_types_float64;
constexpr Availability kShortExponents =
    only(EXT_shader_explicit_arithmetic_types_int16) | AMD_gpu_shader_int16;
constexpr Availability kIntegerMix =
    since(450, 310) | EXT_shader_integer_mix | ARB_ES3_1_compatibility;
constexpr Availability kNoise = desktop(110).under(Rules::OpenGL);
constexpr Availability kTrinary = only(AMD_shader_trinary_minmax);
constexpr Availability kIntegerDot = only(EXT_integer_dot_product);
constexpr Availability kIntel = only(INTEL_shader_integer_functions2);

constexpr Action kMin = std450(FMin, SMin, UMin);
constexpr Action kMax = std450(FMax, SMax, UMax);
constexpr Action kClamp = std450(FClamp, SClamp, UClamp);
constexpr Action kSelect = op(Op::Select).ordered({2, 1, 0});
constexpr Action kZero = special(ActionKind::Zero);

constexpr Action trinary(spirv::AmdTrinaryMinmax for_float, spirv::AmdTrinaryMinmax for_signed,
                         spirv::AmdTrinaryMinmax for_unsigned) {
  return pure(
      extended(spirv::InstructionSet::AmdTrinaryMinmax, for_float, for_signed, for_unsigned));
}

constexpr Action early(Action action) { return action.checking(CallRule::AlwaysInMesa); }

constexpr Action packed(Op dot) {
  return op(dot).then(literal(spirv::PackedVectorFormat::PackedVectorFormat4x8Bit));
}

// clang-format off
constexpr BuiltinFunction kRows[] = {
    {"radians",     "T(T)",    kGenSingle, kAlways,  std450(Radians)},
    {"degrees",     "T(T)",    kGenSingle, kAlways,  std450(Degrees)},
    {"sin",         "T(T)",    kGenSingle, kAlways,  std450(Sin)},
    {"cos",         "T(T)",    kGenSingle, kAlways,  std450(Cos)},
    {"tan",         "T(T)",    kGenSingle, kAlways,  std450(Tan)},
    {"asin",        "T(T)",    kGenSingle, kAlways,  std450(Asin)},
    {"acos",        "T(T)",    kGenSingle, kAlways,  std450(Acos)},
    {"atan",        "T(T)",    kGenSingle, kAlways,  std450(Atan)},
    {"atan",        "T(T, T)", kGenSingle, kAlways,  std450(Atan2)},
    {"sinh",        "T(T)",    kGenSingle, kGlsl130, std450(Sinh)},
    {"cosh",        "T(T)",    kGenSingle, kGlsl130, std450(Cosh)},
    {"tanh",        "T(T)",    kGenSingle, kGlsl130, std450(Tanh)},
    {"asinh",       "T(T)",    kGenSingle, kGlsl130, std450(Asinh)},
    {"acosh",       "T(T)",    kGenSingle, kGlsl130, std450(Acosh)},
    {"atanh",       "T(T)",    kGenSingle, kGlsl130, std450(Atanh)},

    {"pow",         "T(T, T)", kGenSingle, kAlways,  std450(Pow)},
    {"exp",         "T(T)",    kGenSingle, kAlways,  std450(Exp)},
    {"log",         "T(T)",    kGenSingle, kAlways,  std450(Log)},
    {"exp2",        "T(T)",    kGenSingle, kAlways,  std450(Exp2)},
    {"log2",        "T(T)",    kGenSingle, kAlways,  std450(Log2)},
    {"sqrt",        "T(T)",    kGenFloat,  kAlways,  std450(Sqrt)},
    {"inversesqrt", "T(T)",    kGenFloat,  kAlways,  std450(InverseSqrt)},

    {"abs",        "T(T)",                   kGenFloat,    kAlways,     std450(FAbs)},
    {"abs",        "T(T)",                   gen(kSigned), kIntegerMath, early(std450(SAbs))},
    {"sign",       "T(T)",                   kGenFloat,    kAlways,     std450(FSign)},
    {"sign",       "T(T)",                   gen(kSigned), kIntegerMath, early(std450(SSign))},
    {"floor",      "T(T)",                   kGenFloat,    kAlways,     std450(Floor)},
    {"trunc",      "T(T)",                   kGenFloat,    kGlsl130,    std450(Trunc)},
    {"truncate",   "T(T)",                   kGenSingle,   only(EXT_gpu_shader4), std450(Trunc)},
    {"round",      "T(T)",                   kGenFloat,    kGlsl130,    std450(Round)},
    {"round",      "T(T)",                   kGenSingle,   only(EXT_gpu_shader4), std450(RoundEven)},
    {"roundEven",  "T(T)",                   kGenFloat,    kGlsl130,    std450(RoundEven)},
    {"ceil",       "T(T)",                   kGenFloat,    kAlways,     std450(Ceil)},
    {"fract",      "T(T)",                   kGenFloat,    kAlways,     std450(Fract)},
    {"mod",        "T(T, T)",                kGenFloat,    kAlways,     op(Op::FMod)},
    {"mod",        "T(T, splat S)",          vec(kFloats), kAlways,     op(Op::FMod)},
    {"modf",       "firstp T(T, out T)",     kGenFloat,    kGlsl130,    std450(ModfStruct)},
    {"min",        "T(T, T)",                kGenFloat,    kAlways,     kMin},
    {"min",        "T(T, splat S)",          vec(kFloats), kAlways,     kMin},
    {"min",        "T(T, T)",                kGenInteger,  kIntegerMath, early(kMin)},
    {"min",        "T(T, splat S)",          vec(kIntegers), kIntegerMath, early(kMin)},
    {"max",        "T(T, T)",                kGenFloat,    kAlways,     kMax},
    {"max",        "T(T, splat S)",          vec(kFloats), kAlways,     kMax},
    {"max",        "T(T, T)",                kGenInteger,  kIntegerMath, early(kMax)},
    {"max",        "T(T, splat S)",          vec(kIntegers), kIntegerMath, early(kMax)},
    {"clamp",      "T(T, T, T)",             kGenFloat,    kAlways,     kClamp},
    {"clamp",      "T(T, splat S, splat S)", vec(kFloats), kAlways,     kClamp},
    {"clamp",      "T(T, T, T)",             kGenInteger,  kIntegerMath, early(kClamp)},
    {"clamp",      "T(T, splat S, splat S)", vec(kIntegers), kIntegerMath, early(kClamp)},
    {"mix",        "T(T, T, T)",             kGenFloat,    kAlways,     std450(FMix)},
    {"mix",        "T(T, T, splat S)",       vec(kFloats), kAlways,     std450(FMix)},
    {"mix",        "T(T, T, T<bool>)",       kGenFloat,    kGlsl130,    kSelect},
    {"mix",        "T(T, T, T<bool>)",       gen(kIntegers32 | ScalarType::Bool), kIntegerMix, kSelect},
    {"mix",        "T(T, T, T<bool>)",       gen(kIntegers - kIntegers32),        kGlsl130,    kSelect},
    {"step",       "T(T, T)",                kGenFloat,    kAlways,     std450(Step)},
    {"step",       "T(splat S, T)",          vec(kFloats), kAlways,     std450(Step)},
    {"smoothstep", "T(T, T, T)",             kGenFloat,    kAlways,     std450(SmoothStep)},
    {"smoothstep", "T(splat S, splat S, T)", vec(kFloats), kAlways,     std450(SmoothStep)},
    {"isnan",      "T<bool>(T)",             kGenFloat,    kGlsl130,    op(Op::IsNan)},
    {"isinf",      "T<bool>(T)",             kGenFloat,    kGlsl130,    op(Op::IsInf)},
    {"fma",        "T(T, T, T)",             kGenFloat,    kGpuShader5, std450(Fma)},
    {"fma",        "T(T, T, T)",             kGenOtherFloat, kOtherFloats, std450(Fma)},
    {"frexp",      "highp T(T, out T<int>)", kGenFloat,    kBitFunctions, std450(FrexpStruct)},
    {"frexp",      "T(T, out T<int>)",       kGenOtherFloat, kOtherFloats, std450(FrexpStruct)},
    {"frexp",      "T(T, out T<int16_t>)",   gen(ScalarType::Float16), kShortExponents, std450(FrexpStruct)},
    {"ldexp",      "highp T(T, T<int>)",     kGenFloat,    kBitFunctions, std450(Ldexp)},
    {"ldexp",      "T(T, T<int>)",           kGenOtherFloat, kOtherFloats, std450(Ldexp)},
    {"ldexp",      "T(T, T<int16_t>)",       gen(ScalarType::Float16), kShortExponents, std450(Ldexp)},

    {"length",      "S(T)",       kGenFloat,                 kAlways, std450(Length)},
    {"distance",    "S(T, T)",    kGenFloat,                 kAlways, std450(Distance)},
    {"dot",         "S(T, T)",    vec(kFloats),              kAlways, op(Op::Dot)},
    {"dot",         "S(T, T)",    scalar(kFloats),           kAlways, op(Op::FMul)},
    {"cross",       "T(T, T)",    {kFloats, Shape::Vector3}, kAlways, std450(Cross)},
    {"normalize",   "T(T)",       kGenFloat,                 kAlways, std450(Normalize)},
    {"faceforward", "T(T, T, T)", kGenFloat,                 kAlways, std450(FaceForward)},
    {"reflect",     "T(T, T)",    kGenFloat,                 kAlways, std450(Reflect)},
    {"refract",     "T(T, T, S)", kGenFloat,                 kAlways, std450(Refract)},

    {"matrixCompMult", "T(T, T)",        kMatrix,       kAlways,         op(Op::FMul).as(ActionKind::PerColumn)},
    {"outerProduct",   "T(Column, Row)", kMatrix,       since(120, 300), op(Op::OuterProduct)},
    {"transpose",      "Transposed(T)",  kMatrix,       since(120, 300), op(Op::Transpose)},
    {"determinant",    "S(T)",           kSquareMatrix, since(150, 300), std450(Determinant)},
    {"inverse",        "T(T)",           kSquareMatrix, since(140, 300), std450(MatrixInverse)},

    {"lessThan",         "T<bool>(T, T)", vec(kNumbers), kAlways, op(Op::FOrdLessThan, Op::SLessThan, Op::ULessThan)},
    {"lessThanEqual",    "T<bool>(T, T)", vec(kNumbers), kAlways, op(Op::FOrdLessThanEqual, Op::SLessThanEqual, Op::ULessThanEqual)},
    {"greaterThan",      "T<bool>(T, T)", vec(kNumbers), kAlways, op(Op::FOrdGreaterThan, Op::SGreaterThan, Op::UGreaterThan)},
    {"greaterThanEqual", "T<bool>(T, T)", vec(kNumbers), kAlways, op(Op::FOrdGreaterThanEqual, Op::SGreaterThanEqual, Op::UGreaterThanEqual)},
    {"equal",    "T<bool>(T, T)", vec(kNumbers | ScalarType::Bool), kAlways, op(Op::FOrdEqual, Op::IEqual, Op::IEqual, Op::LogicalEqual)},
    {"notEqual", "T<bool>(T, T)", vec(kNumbers | ScalarType::Bool), kAlways, op(Op::FUnordNotEqual, Op::INotEqual, Op::INotEqual, Op::LogicalNotEqual)},
    {"any",      "bool(T)",       kBoolVector, kAlways, op(Op::Any)},
    {"all",      "bool(T)",       kBoolVector, kAlways, op(Op::All)},
    {"not",      "T(T)",          kBoolVector, kAlways, op(Op::LogicalNot)},

    {"uaddCarry",       "highp T(T, T, out T)",     gen(ScalarType::Uint), kBitFunctions, op(Op::IAddCarry)},
    {"uaddCarry",       "highp T(T, T, out T)",     kLongUnsigned,         kBitFunctions, op(Op::IAddCarry)},
    {"usubBorrow",      "highp T(T, T, out T)",     gen(ScalarType::Uint), kBitFunctions, op(Op::ISubBorrow)},
    {"usubBorrow",      "highp T(T, T, out T)",     kLongUnsigned,         kBitFunctions, op(Op::ISubBorrow)},
    {"umulExtended",    "void(T, T, out T, out T)", gen(ScalarType::Uint), kBitFunctions, op(Op::UMulExtended).ordered({0, 1, 3, 2})},
    {"umulExtended",    "void(T, T, out T, out T)", kLongUnsigned,         kBitFunctions, op(Op::UMulExtended).ordered({0, 1, 3, 2})},
    {"imulExtended",    "void(T, T, out T, out T)", gen(ScalarType::Int),  kBitFunctions, op(Op::SMulExtended).ordered({0, 1, 3, 2})},
    {"imulExtended",    "void(T, T, out T, out T)", kLongSigned,           kBitFunctions, op(Op::SMulExtended).ordered({0, 1, 3, 2})},
    {"bitfieldExtract", "firstp T(T, int, int)",    kGenInteger32, kBitFunctions, integer_op(Op::BitFieldSExtract, Op::BitFieldUExtract)},
    {"bitfieldExtract", "T(T, S<signed>, S<signed>)", kGenNarrow,  kBitFunctions, integer_op(Op::BitFieldSExtract, Op::BitFieldUExtract).as(ActionKind::BitInstruction)},
    {"bitfieldInsert",  "T(T, T, int, int)",        kGenInteger32, kBitFunctions, op(Op::BitFieldInsert)},
    {"bitfieldInsert",  "T(T, T, S<signed>, S<signed>)", kGenNarrow, kBitFunctions, op(Op::BitFieldInsert).as(ActionKind::BitInstruction)},
    {"bitfieldReverse", "highp T(T)",               gen(kIntegers - kIntegers64), kBitFunctions, op(Op::BitReverse).as(ActionKind::BitInstruction)},
    {"bitCount",        "lowp T<signed>(T)",        kGenInteger,   kBitFunctions, op(Op::BitCount).as(ActionKind::BitInstruction)},
    {"findLSB",         "lowp T<signed>(T)",        kGenInteger,   kBitFunctions, std450(FindILsb).as(ActionKind::BitExtended)},
    {"findMSB",         "lowp T<signed>(T)",        kGenInteger,   kBitFunctions, std450(FindSMsb, FindSMsb, FindUMsb).as(ActionKind::BitExtended)},

    // GLSL 4.40 defines noise as zero, which drivers also give for earlier versions.
    {"noise1", "float(T)", gen(ScalarType::Float), kNoise, kZero},
    {"noise2", "vec2(T)",  gen(ScalarType::Float), kNoise, kZero},
    {"noise3", "vec3(T)",  gen(ScalarType::Float), kNoise, kZero},
    {"noise4", "vec4(T)",  gen(ScalarType::Float), kNoise, kZero},

    {"min3", "T(T, T, T)", kGenTrinary, kTrinary, trinary(FMin3AMD, SMin3AMD, UMin3AMD)},
    {"max3", "T(T, T, T)", kGenTrinary, kTrinary, trinary(FMax3AMD, SMax3AMD, UMax3AMD)},
    {"mid3", "T(T, T, T)", kGenTrinary, kTrinary, trinary(FMid3AMD, SMid3AMD, UMid3AMD)},

    {"dotEXT",       "highp uint(T, T)",               kDotUnsigned,     kIntegerDot, op(Op::UDot)},
    {"dotEXT",       "highp int(T, T)",                kDotSigned,       kIntegerDot, op(Op::SDot)},
    {"dotEXT",       "highp int(T, T<unsigned>)",      kDotSigned,       kIntegerDot, op(Op::SUDot)},
    {"dotEXT",       "highp int(T<unsigned>, T)",      kDotSigned,       kIntegerDot, op(Op::SUDot).ordered({1, 0})},
    {"dotEXT",       "S(T, T)",                        vec(kIntegers64), kIntegerDot, integer_op(Op::SDot, Op::UDot)},
    {"dotEXT",       "S(T, T<unsigned>)",              kDotSigned64,     kIntegerDot, op(Op::SUDot)},
    {"dotEXT",       "S(T<unsigned>, T)",              kDotSigned64,     kIntegerDot, op(Op::SUDot).ordered({1, 0})},
    {"dotAccSatEXT", "highp uint(T, T, uint)",         kDotUnsigned,     kIntegerDot, op(Op::UDotAccSat)},
    {"dotAccSatEXT", "highp int(T, T, int)",           kDotSigned,       kIntegerDot, op(Op::SDotAccSat)},
    {"dotAccSatEXT", "highp int(T, T<unsigned>, int)", kDotSigned,       kIntegerDot, op(Op::SUDotAccSat)},
    {"dotAccSatEXT", "highp int(T<unsigned>, T, int)", kDotSigned,       kIntegerDot, op(Op::SUDotAccSat).ordered({1, 0, 2})},
    {"dotAccSatEXT", "S(T, T, S)",                     vec(kIntegers64), kIntegerDot, integer_op(Op::SDotAccSat, Op::UDotAccSat)},
    {"dotAccSatEXT", "S(T, T<unsigned>, S)",           kDotSigned64,     kIntegerDot, op(Op::SUDotAccSat)},
    {"dotAccSatEXT", "S(T<unsigned>, T, S)",           kDotSigned64,     kIntegerDot, op(Op::SUDotAccSat).ordered({1, 0, 2})},
    {"dotPacked4x8EXT",       "highp uint(uint, uint)",       kNoGeneric, kIntegerDot, packed(Op::UDot)},
    {"dotPacked4x8EXT",       "highp int(int, int)",          kNoGeneric, kIntegerDot, packed(Op::SDot)},
    {"dotPacked4x8EXT",       "highp int(int, uint)",         kNoGeneric, kIntegerDot, packed(Op::SUDot)},
    {"dotPacked4x8EXT",       "highp int(uint, int)",         kNoGeneric, kIntegerDot, packed(Op::SUDot).ordered({1, 0})},
    {"dotPacked4x8AccSatEXT", "highp uint(uint, uint, uint)", kNoGeneric, kIntegerDot, packed(Op::UDotAccSat)},
    {"dotPacked4x8AccSatEXT", "highp int(int, int, int)",     kNoGeneric, kIntegerDot, packed(Op::SDotAccSat)},
    {"dotPacked4x8AccSatEXT", "highp int(int, uint, int)",    kNoGeneric, kIntegerDot, packed(Op::SUDotAccSat)},
    {"dotPacked4x8AccSatEXT", "highp int(uint, int, int)",    kNoGeneric, kIntegerDot, packed(Op::SUDotAccSat).ordered({1, 0, 2})},

    {"countLeadingZeros",  "T(T)",              gen(ScalarType::Uint), kIntel, op(Op::UCountLeadingZerosINTEL)},
    {"countTrailingZeros", "T(T)",              gen(ScalarType::Uint), kIntel, op(Op::UCountTrailingZerosINTEL)},
    {"absoluteDifference", "T<unsigned>(T, T)", kGenInteger,   kIntel, integer_op(Op::AbsISubINTEL, Op::AbsUSubINTEL)},
    {"addSaturate",        "T(T, T)",           kGenInteger,   kIntel, integer_op(Op::IAddSatINTEL, Op::UAddSatINTEL)},
    {"subtractSaturate",   "T(T, T)",           kGenInteger,   kIntel, integer_op(Op::ISubSatINTEL, Op::USubSatINTEL)},
    {"average",            "T(T, T)",           kGenInteger,   kIntel, integer_op(Op::IAverageINTEL, Op::UAverageINTEL)},
    {"averageRounded",     "T(T, T)",           kGenInteger,   kIntel, integer_op(Op::IAverageRoundedINTEL, Op::UAverageRoundedINTEL)},
    {"multiply32x16",      "T(T, T)",           kGenInteger32, kIntel, integer_op(Op::IMul32x16INTEL, Op::UMul32x16INTEL)},
};
// clang-format on

}  // namespace

FunctionTable math_functions() { return indexed_table<kRows>(); }

}  // namespace gliss::glsl
