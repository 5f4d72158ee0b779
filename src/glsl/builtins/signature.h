// The signatures of built-in functions, written as text and parsed at build time.
//
//   "T(T, splat S, splat S)"            clamp
//   "highp T(T, out T<int>)"            frexp
//   "T(atomic T, T [, scope int, storage int, semantics int])"
//
// Types are those of GLSL, with `[N]` for an array, and these:
//
//   T                   the generic type: a scalar and a shape from the row's Family
//   S                   the scalar of T
//   T<int>, T<signed>   the shape of T over another scalar, or over the integers as wide as S
//   Column, Row         of a matrix T
//   Transposed          the same
//   IMAGE_PARAMS        an image with texels of S, its coordinate, and its sample if it has samples
//   coopmat, array ...  any type of that kind; as a result, that of the last such argument
//   any                 any type at all
//
// A word before a parameter's type is its Role, and one before the result's is its precision. The
// parameters in brackets are given all together or not at all. "..." takes further values.
#pragma once

#include <array>
#include <cstdint>

#include "base/scalar_type.h"
#include "glsl/types/type.h"

namespace gliss::glsl {

enum class Role : uint8_t {
  In,
  // A scalar that SPIR-V wants repeated into the shape of T.
  Splat,
  Out,
  InOut,
  // A place in the array that precedes it, which may have 64 bits. SPIR-V takes a pointer to the
  // Element instead of the two, but a ByteOffset as it is.
  Element,
  ByteOffset,

  // These are constant expressions. Only the first may be specialised.
  Constant,
  Literal,
  Stream,
  ClusterSize,
  // Need be constant only before SPIR-V 1.5.
  InvocationId,
  // A bool that chooses a ray query's committed intersection; an integer in SPIR-V.
  Committed,
  // Of GL_KHR_memory_scope_semantics. SPIR-V joins Storage and the Semantics that follow it.
  Scope,
  Storage,
  Semantics,
  // The location of a ray tracing variable, which stands for that variable.
  Payload,
  CallableData,
  HitObjectAttribute,

  // These pass by reference.
  Atomic,
  Interpolant,
  Reference,
  // Arrays in a buffer or in shared memory, which the call reads or writes.
  Source,
  Destination,
};

constexpr bool is_by_reference(Role role) { return role >= Role::Atomic; }

// Whether SPIR-V takes a pointer for the argument.
constexpr bool names_memory(Role role) { return role >= Role::Payload; }

struct TypePattern {
  enum class Form : uint8_t {
    // A scalar, vector or matrix of `rows` and `columns`.
    Fixed,
    Generic,
    Column,
    Row,
    Transposed,
    // The one type of `kind`.
    OfKind,
    // The argument's own type if that is of `kind`, or if `kind` is Error.
    AnyOfKind,
    // A float sampler with the dimensions that `rows` counts; `columns` is 2 if it is arrayed.
    Sampler,
    ImageParams,
  };
  enum class Component : uint8_t { Fixed, Generic, Signed, Unsigned };

  Form form = Form::Fixed;
  Component component = Component::Fixed;
  ScalarType scalar = ScalarType::Float;
  TypeKind kind = TypeKind::Error;
  Role role = Role::In;
  uint8_t rows : 5 = 1;
  uint8_t columns : 3 = 1;
  // 0 unless it is an array.
  uint8_t length = 0;

  // Its scalar, where that of T is `generic`.
  constexpr ScalarType scalar_for(ScalarType generic) const {
    if (component == Component::Fixed || component == Component::Generic) {
      return component == Component::Fixed ? scalar : generic;
    }
    return integer_type(bit_width(generic), component == Component::Signed);
  }
};

// How a call gets its precision (ESSL 3.20 section 8).
enum class ResultPrecision : uint8_t { OfArguments, Low, Medium, High, OfFirstArgument };

struct Signature {
  static constexpr size_t kMaxParameters = 16;

  // For a row whose parameters are computed.
  constexpr Signature() = default;
  consteval Signature(const char* text);

  TypePattern result;
  ResultPrecision precision = ResultPrecision::OfArguments;
  uint8_t count = 0;
  uint8_t required = 0;
  bool is_variadic = false;
  std::array<TypePattern, kMaxParameters> parameters{};
};

}  // namespace gliss::glsl
