// The words in which the tables of built-in functions are written. A row's columns are its name,
// its signature (see signature.h), what T is, where it exists, and what it becomes (see action.h).
#pragma once

#include <cstdint>

#include "glsl/builtins/functions/tables.h"
#include "glsl/builtins/signature_parser.h"
#include "spirv/enums.h"

namespace gliss::glsl::notation {

using spirv::Op;
using spirv::Std450;
using enum Ext;

inline constexpr Scalars kFloats = {ScalarType::Float, ScalarType::Double, ScalarType::Float16};
inline constexpr Scalars kSigned = {ScalarType::Int, ScalarType::Int8, ScalarType::Int16,
                                    ScalarType::Int64};
inline constexpr Scalars kUnsigned = {ScalarType::Uint, ScalarType::Uint8, ScalarType::Uint16,
                                      ScalarType::Uint64};
inline constexpr Scalars kIntegers = kSigned | kUnsigned;
inline constexpr Scalars kIntegers32 = {ScalarType::Int, ScalarType::Uint};
inline constexpr Scalars kIntegers64 = {ScalarType::Int64, ScalarType::Uint64};
inline constexpr Scalars kNumbers = kFloats | kIntegers;

inline constexpr Shapes kShortVectors = {Shape::Vector2, Shape::Vector3, Shape::Vector4};

constexpr Family scalar(Scalars scalars) { return {scalars, Shape::Scalar}; }
constexpr Family vec(Scalars scalars) { return {scalars, kShortVectors | Shape::LongVector}; }
// The specification's genType.
constexpr Family gen(Scalars scalars) { return {scalars, vec(scalars).shapes | Shape::Scalar}; }

// For types that the function's own extension brings.
constexpr Family ungated(Family family) {
  return {family.scalars, family.shapes, ScalarGate::None};
}

inline constexpr Family kNoGeneric{};

// Of a texture or image function: any texels, and these shapes.
constexpr Family images(Shapes shapes) { return {kNumbers, shapes, ScalarGate::None}; }

template <typename Opcode>
constexpr Action by_type(Opcode for_float, Opcode for_signed, Opcode for_unsigned,
                         Opcode for_bool) {
  return {.opcodes = {static_cast<uint16_t>(for_float), static_cast<uint16_t>(for_signed),
                      static_cast<uint16_t>(for_unsigned), static_cast<uint16_t>(for_bool)}};
}

constexpr Action pure(Action action) {
  action.is_pure = true;
  return action;
}

// An instruction that does more than compute a value from its operands.
constexpr Action effect(Op for_float, Op for_signed, Op for_unsigned, Op for_bool = Op::Nop) {
  return by_type(for_float, for_signed, for_unsigned, for_bool);
}
constexpr Action effect(Op any) { return effect(any, any, any, any); }

constexpr Action op(Op for_float, Op for_signed, Op for_unsigned, Op for_bool = Op::Nop) {
  return pure(effect(for_float, for_signed, for_unsigned, for_bool));
}
constexpr Action op(Op any) { return pure(effect(any)); }
constexpr Action integer_op(Op for_signed, Op for_unsigned) {
  return op(Op::Nop, for_signed, for_unsigned);
}

template <typename Opcode>
constexpr Action extended(spirv::InstructionSet set, Opcode for_float, Opcode for_signed,
                          Opcode for_unsigned) {
  Action action = by_type(for_float, for_signed, for_unsigned, for_float).as(ActionKind::Extended);
  action.set = set;
  return action;
}
template <typename Opcode>
constexpr Action extended(spirv::InstructionSet set, Opcode any) {
  return extended(set, any, any, any);
}

constexpr Action std450(Std450 for_float, Std450 for_signed, Std450 for_unsigned) {
  return pure(extended(spirv::InstructionSet::Std450, for_float, for_signed, for_unsigned));
}
constexpr Action std450(Std450 any) { return std450(any, any, any); }

constexpr Action special(ActionKind kind) { return {.kind = kind}; }

constexpr Action access(ImageOperation operation, ImageFeatures features = {}) {
  return {.kind = ActionKind::Image, .image = {operation, features}};
}

// The signature of a texture or image function.
inline constexpr Signature kByImage{};

template <typename Value>
constexpr FixedOperand constant(Value value) {
  return {FixedOperand::Form::Constant, static_cast<uint16_t>(value)};
}
template <typename Value>
constexpr FixedOperand literal(Value value) {
  return {FixedOperand::Form::Literal, static_cast<uint16_t>(value)};
}

inline constexpr Availability kGpuShader5 =
    since(400, 320) | ARB_gpu_shader5 | EXT_gpu_shader5 | OES_gpu_shader5 | NV_gpu_shader5;

}  // namespace gliss::glsl::notation
