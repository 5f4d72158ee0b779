// A notation for what SPIR-V asks of the type of a result or an operand:
//
//   kInts.of_width(32).tied({Tie::Count})
//
// is "a scalar or vector of 32-bit integers, with as many components as the result".
#pragma once

#include <cstdint>
#include <string>

#include "base/flags.h"
#include "ir/module.h"

namespace gliss::ir {

enum class ComponentKind : uint8_t { Bool, Int, Float };
enum class TypeShape : uint8_t { Scalar, Vector, Matrix, CooperativeMatrix };

// Each stands for the storage classes that have it.
enum class PointerUse : uint8_t {
  Any,
  Address,
  Input,
  Atomic,
  Cooperative,
  RayPayload,
  CallableData,
  HitAttributes
};

// What a type has in common with another.
enum class Tie : uint8_t {
  Type,
  Component,
  // The shape, and the number of components wherever constants give it.
  Count,
  Width,
  // Not in common: a conversion must change the width or the encoding.
  OtherWidth,
};

// A field that is zero or empty asks nothing.
struct TypeRule {
  static constexpr uint8_t kResult = UINT8_MAX;

  // Without this, the operand is a literal or is left to other checks.
  bool is_checked = false;
  bool is_constant = false;
  // The other fields then describe what it points at, or the elements of the array.
  bool is_pointer = false;
  uint8_t array_length = 0;
  PointerUse pointer_use = PointerUse::Any;

  Op opcode = Op::Nop;
  Flags<ComponentKind, uint8_t> kinds;
  Flags<TypeShape, uint8_t> shapes;
  // Of a vector, or of a matrix's column.
  uint8_t count = 0;
  uint8_t columns = 0;
  uint8_t min_width = 0;
  uint8_t max_width = 0;
  bool is_unsigned = false;

  Flags<Tie, uint8_t> ties;
  // The index of an operand, or kResult. A pointer operand stands for what it points at.
  uint8_t tied_to = kResult;

  template <typename Field>
  constexpr TypeRule with(Field TypeRule::* field, Field setting) const {
    TypeRule rule = *this;
    rule.*field = setting;
    return rule;
  }
  constexpr TypeRule constant() const { return with(&TypeRule::is_constant, true); }
  constexpr TypeRule pointer(PointerUse use = PointerUse::Any) const {
    return with(&TypeRule::is_pointer, true).with(&TypeRule::pointer_use, use);
  }
  constexpr TypeRule array_of(uint8_t length) const {
    return with(&TypeRule::array_length, length);
  }
  constexpr TypeRule without_sign() const { return with(&TypeRule::is_unsigned, true); }
  constexpr TypeRule up_to_width(uint8_t bits) const { return with(&TypeRule::max_width, bits); }
  constexpr TypeRule from_width(uint8_t bits) const { return with(&TypeRule::min_width, bits); }
  constexpr TypeRule of_width(uint8_t bits) const { return up_to_width(bits).from_width(bits); }
  constexpr TypeRule shaped(Flags<TypeShape, uint8_t> allowed) const {
    return with(&TypeRule::shapes, allowed);
  }
  constexpr TypeRule vector(uint8_t components = 0) const {
    return shaped(TypeShape::Vector).with(&TypeRule::count, components);
  }
  constexpr TypeRule matrix(uint8_t column_count = 0, uint8_t rows = 0) const {
    return vector(rows).shaped(TypeShape::Matrix).with(&TypeRule::columns, column_count);
  }
  constexpr TypeRule or_cooperative() const {
    return shaped(shapes | TypeShape::CooperativeMatrix);
  }
  constexpr TypeRule tied(Flags<Tie, uint8_t> how, uint8_t to = kResult) const {
    return with(&TypeRule::ties, how).with(&TypeRule::tied_to, to);
  }
};

// The words of the notation.
namespace type_rules {

constexpr TypeRule declared_by(Op opcode) { return {.is_checked = true, .opcode = opcode}; }
constexpr TypeRule scalar_of(Flags<ComponentKind, uint8_t> kinds) {
  return {.is_checked = true, .kinds = kinds, .shapes = TypeShape::Scalar};
}
constexpr TypeRule or_vector(TypeRule scalar) {
  return scalar.shaped({TypeShape::Scalar, TypeShape::Vector});
}

inline constexpr TypeRule kUnchecked;
inline constexpr TypeRule kAnyValue{.is_checked = true};
inline constexpr TypeRule kAnyPointer = kAnyValue.pointer();
inline constexpr TypeRule kResultType = kAnyValue.tied(Tie::Type);
inline constexpr TypeRule kFirstType = kAnyValue.tied(Tie::Type, 0);

inline constexpr TypeRule kBool = scalar_of(ComponentKind::Bool);
inline constexpr TypeRule kInt = scalar_of(ComponentKind::Int);
inline constexpr TypeRule kFloat = scalar_of(ComponentKind::Float);
inline constexpr TypeRule kNumber = scalar_of({ComponentKind::Int, ComponentKind::Float});
inline constexpr TypeRule kScalar =
    scalar_of({ComponentKind::Bool, ComponentKind::Int, ComponentKind::Float});
inline constexpr TypeRule kInt32 = kInt.of_width(32);
inline constexpr TypeRule kUint32 = kInt32.without_sign();
inline constexpr TypeRule kFloat32 = kFloat.of_width(32);

// A plural is a scalar or a vector.
inline constexpr TypeRule kBools = or_vector(kBool);
inline constexpr TypeRule kInts = or_vector(kInt);
inline constexpr TypeRule kFloats = or_vector(kFloat);
inline constexpr TypeRule kNumbers = or_vector(kNumber);
inline constexpr TypeRule kScalars = or_vector(kScalar);
// Most integer operations ignore signedness.
inline constexpr TypeRule kIntsLikeResult = kInts.tied({Tie::Count, Tie::Width});

}  // namespace type_rules

// Whether a value of `type` fits. `tied_type` is what the rule's ties refer to, or null if unknown.
bool fits(const Module& module, Value type, const TypeRule& rule, Value tied_type = {});

// Whether two types have the same shape and, as far as constants tell, the same dimensions.
bool have_same_count(const Module& module, Value left, Value right);

// Whether two cooperative matrices have the same use, as far as constants tell. True of other
// types.
bool have_same_use(const Module& module, Value left, Value right);

// Such as "a scalar or vector of 32-bit integers".
std::string describe(const TypeRule& rule);

}  // namespace gliss::ir
