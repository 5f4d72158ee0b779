#include "text/glsl/reserved.h"

#include <algorithm>
#include <initializer_list>

#include "base/static_table.h"

namespace gliss::text::gl {
namespace {

struct ReservedWord {
  InlineText<27> name;
};

// Those of every version together, so that a name is the same in all. The names of vectors,
// matrices, samplers and images are told by their parts.
// clang-format off
constexpr ReservedWord kKeywords[] = {
    {"active"}, {"asm"}, {"atomic_uint"}, {"attribute"}, {"bool"}, {"break"}, {"buffer"}, {"case"},
    {"cast"}, {"centroid"}, {"class"}, {"coherent"}, {"common"}, {"const"}, {"continue"},
    {"default"}, {"defined"}, {"demote"}, {"discard"}, {"do"}, {"double"}, {"else"}, {"enum"},
    {"extern"}, {"external"}, {"false"}, {"filter"}, {"fixed"}, {"flat"}, {"float"}, {"for"},
    {"goto"}, {"half"}, {"highp"}, {"if"}, {"in"}, {"inline"}, {"inout"}, {"input"}, {"int"},
    {"int64_t"}, {"interface"}, {"invariant"}, {"layout"}, {"long"}, {"lowp"}, {"mediump"},
    {"namespace"}, {"noinline"}, {"noperspective"}, {"out"}, {"output"}, {"packed"}, {"partition"},
    {"patch"}, {"precise"}, {"precision"}, {"public"}, {"readonly"}, {"resource"}, {"restrict"},
    {"return"}, {"row_major"}, {"sample"}, {"shared"}, {"short"}, {"sizeof"}, {"smooth"},
    {"static"}, {"struct"}, {"subroutine"}, {"superp"}, {"switch"}, {"template"}, {"this"},
    {"true"}, {"typedef"}, {"uint"}, {"uint64_t"}, {"uniform"}, {"union"}, {"unsigned"}, {"using"},
    {"varying"}, {"void"}, {"volatile"}, {"while"}, {"writeonly"},
};

// ESSL lets no global have the name of a built-in function, and a local one would hide it.
constexpr ReservedWord kFunctions[] = {
    {"EmitStreamVertex"}, {"EmitVertex"}, {"EndPrimitive"}, {"EndStreamPrimitive"}, {"abs"},
    {"acos"}, {"acosh"}, {"all"}, {"allInvocations"}, {"allInvocationsEqual"}, {"any"},
    {"anyInvocation"}, {"asin"}, {"asinh"}, {"atan"}, {"atanh"}, {"atomicAdd"}, {"atomicAnd"},
    {"atomicCompSwap"}, {"atomicCounter"}, {"atomicCounterAdd"}, {"atomicCounterAnd"},
    {"atomicCounterCompSwap"}, {"atomicCounterDecrement"}, {"atomicCounterExchange"},
    {"atomicCounterIncrement"}, {"atomicCounterMax"}, {"atomicCounterMin"}, {"atomicCounterOr"},
    {"atomicCounterSubtract"}, {"atomicCounterXor"}, {"atomicExchange"}, {"atomicMax"},
    {"atomicMin"}, {"atomicOr"}, {"atomicXor"}, {"barrier"}, {"bitCount"}, {"bitfieldExtract"},
    {"bitfieldInsert"}, {"bitfieldReverse"}, {"ceil"}, {"clamp"}, {"cos"}, {"cosh"}, {"cross"},
    {"dFdx"}, {"dFdxCoarse"}, {"dFdxFine"}, {"dFdy"}, {"dFdyCoarse"}, {"dFdyFine"}, {"degrees"},
    {"determinant"}, {"distance"}, {"dot"}, {"doubleBitsToInt64"}, {"doubleBitsToUint64"},
    {"equal"}, {"exp"}, {"exp2"}, {"faceforward"}, {"findLSB"}, {"findMSB"}, {"floatBitsToInt"},
    {"floatBitsToUint"}, {"floor"}, {"fma"}, {"fract"}, {"frexp"}, {"ftransform"}, {"fwidth"},
    {"fwidthCoarse"}, {"fwidthFine"}, {"greaterThan"}, {"greaterThanEqual"}, {"groupMemoryBarrier"},
    {"imageAtomicAdd"}, {"imageAtomicAnd"}, {"imageAtomicCompSwap"}, {"imageAtomicExchange"},
    {"imageAtomicMax"}, {"imageAtomicMin"}, {"imageAtomicOr"}, {"imageAtomicXor"}, {"imageLoad"},
    {"imageSamples"}, {"imageSize"}, {"imageStore"}, {"imulExtended"}, {"int64BitsToDouble"},
    {"intBitsToFloat"}, {"interpolateAtCentroid"}, {"interpolateAtOffset"}, {"interpolateAtSample"},
    {"inverse"}, {"inversesqrt"}, {"isinf"}, {"isnan"}, {"ldexp"}, {"length"}, {"lessThan"},
    {"lessThanEqual"}, {"log"}, {"log2"}, {"main"}, {"matrixCompMult"}, {"max"}, {"memoryBarrier"},
    {"memoryBarrierAtomicCounter"}, {"memoryBarrierBuffer"}, {"memoryBarrierImage"},
    {"memoryBarrierShared"}, {"min"}, {"mix"}, {"mod"}, {"modf"}, {"noise1"}, {"noise2"},
    {"noise3"}, {"noise4"}, {"normalize"}, {"not"}, {"notEqual"}, {"outerProduct"},
    {"packDouble2x32"}, {"packHalf2x16"}, {"packInt2x32"}, {"packSnorm2x16"}, {"packSnorm4x8"},
    {"packUint2x32"}, {"packUnorm2x16"}, {"packUnorm4x8"}, {"pow"}, {"radians"}, {"reflect"},
    {"refract"}, {"round"}, {"roundEven"}, {"sign"}, {"sin"}, {"sinh"}, {"smoothstep"}, {"sqrt"},
    {"step"}, {"tan"}, {"tanh"}, {"texelFetch"}, {"texelFetchOffset"}, {"texture"},
    {"textureGather"}, {"textureGatherOffset"}, {"textureGatherOffsets"}, {"textureGrad"},
    {"textureGradOffset"}, {"textureLod"}, {"textureLodOffset"}, {"textureOffset"}, {"textureProj"},
    {"textureProjGrad"}, {"textureProjGradOffset"}, {"textureProjLod"}, {"textureProjLodOffset"},
    {"textureProjOffset"}, {"textureQueryLOD"}, {"textureQueryLevels"}, {"textureQueryLod"},
    {"textureSamples"}, {"textureSize"}, {"transpose"}, {"trunc"}, {"uaddCarry"},
    {"uint64BitsToDouble"}, {"uintBitsToFloat"}, {"umulExtended"}, {"unpackDouble2x32"},
    {"unpackHalf2x16"}, {"unpackInt2x32"}, {"unpackSnorm2x16"}, {"unpackSnorm4x8"},
    {"unpackUint2x32"}, {"unpackUnorm2x16"}, {"unpackUnorm4x8"}, {"usubBorrow"},
};
// clang-format on
constexpr NameIndex kKeywordIndex(kKeywords);
constexpr NameIndex kFunctionIndex(kFunctions);

// Takes the first of `parts` that the name starts with off it.
bool take_prefix(std::string_view& name, std::initializer_list<std::string_view> parts) {
  const auto* part = std::ranges::find_if(parts, [&](std::string_view each) {
    return name.starts_with(each[0]) && name.starts_with(each);
  });
  if (part != parts.end()) {
    name.remove_prefix(part->size());
  }
  return part != parts.end();
}

bool is_vector_or_matrix_name(std::string_view name) {
  if (name.empty() || name.back() < '2' || name.back() > '4') {
    return false;
  }
  take_prefix(name, {"i64", "u64", "i", "u", "b", "d", "f", "h"});
  if (!take_prefix(name, {"vec", "mat"}) || !take_prefix(name, {"2", "3", "4"})) {
    return false;
  }
  take_prefix(name, {"x2", "x3", "x4"});
  return name.empty();
}

// Also the old texture functions, such as texture2DProj and shadow2D.
bool is_opaque_type_name(std::string_view name) {
  if (name.size() < std::string_view("image1D").size()) {
    return false;
  }
  if (!name.starts_with("image")) {
    take_prefix(name, {"i", "u"});
  }
  if (!take_prefix(name, {"sampler", "image", "texture", "shadow"}) ||
      !take_prefix(name, {"1D", "2D", "3D", "Cube", "Buffer", "ExternalOES"})) {
    return false;
  }
  for (const std::string_view part : {"Rect", "MS", "Array", "Shadow", "Proj", "Lod"}) {
    take_prefix(name, {part});
  }
  return name.empty();
}

}  // namespace

bool is_reserved_for_member(std::string_view name) {
  std::string_view rest = name;
  return take_prefix(rest, {"gl_", "GL_", "webgl_", "_webgl_", "gliss_", "GLISS_"}) ||
         !kKeywordIndex.find(kKeywords, name, hash_text(name)).empty() ||
         is_vector_or_matrix_name(name) || is_opaque_type_name(name);
}

bool is_reserved(std::string_view name) {
  return is_reserved_for_member(name) ||
         !kFunctionIndex.find(kFunctions, name, hash_text(name)).empty();
}

}  // namespace gliss::text::gl
