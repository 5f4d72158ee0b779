// L-values: what an expression such as `block.member[i].xy` names, with its indices evaluated.
//
// Making an l-value evaluates the expression's side effects, once. It can then be read and written
// any number of times. Values always have the plain layout of their type; load() and store()
// convert.
#pragma once

#include <cstdint>
#include <optional>

#include "base/id.h"
#include "base/small_vector.h"
#include "glsl/tree/nodes.h"
#include "ir/instruction.h"
#include "lower/memory_layout.h"

namespace gliss::lower {

struct Context;

// One index of an access chain that has not been emitted yet.
struct AccessStep {
  Id<AccessStep> previous;
  ir::Value index;
};

struct LValue {
  // A pointer, or for an r-value the value itself.
  ir::Value base;
  // Set in a descriptor heap, where pointers are untyped: the type that `base` is taken to point
  // at.
  ir::Value viewed_as;
  Id<AccessStep> last_step;
  // Of what the steps reach, before any swizzle.
  glsl::TypeId type;
  MemoryLayout memory_layout;
  // Absent for an r-value.
  std::optional<spirv::StorageClass> storage;
  // Of the variable and of every member on the way, with what the storage class implies.
  glsl::QualifierSet qualifiers;
  // What the address is known to be a multiple of, behind a buffer reference; otherwise 0.
  uint32_t alignment = 0;
  // Empty, or at least two lanes of a vector, or any lanes of a scalar.
  glsl::Swizzle swizzle;
  // Set for `sampler2D(base, sampler)`, which load() combines in the block that uses it.
  ir::Value sampler;
  bool is_relaxed = false;
  bool is_non_uniform = false;
  // No decoration says that it is `volatile`, because it is a `shared` variable or is reached
  // through a reference with the qualifier.
  bool is_volatile_per_access = false;

  bool is_in_memory() const { return storage.has_value(); }
};

// Takes any expression: an r-value is held as it is. For an opaque argument of a built-in,
// make the l-value in its turn and load() it last, since OpSampledImage must share its user's
// block.
LValue lower_lvalue(Context& context, glsl::ExprId expr);

LValue lvalue_holding(ir::Value value, glsl::TypeId type);
// A new, uninitialised Function variable.
LValue temporary(Context& context, glsl::TypeId type);
// `lvalue` itself, or for an r-value a variable that holds it and must not be written.
LValue in_memory(Context& context, const LValue& lvalue);

LValue member_of(Context& context, LValue lvalue, uint32_t member);
// Of an array, a matrix, a vector or a cooperative type.
LValue element_of(Context& context, LValue lvalue, ir::Value index);
// A member or an element.
LValue part_of(Context& context, const LValue& lvalue, uint32_t index);

// Those of a value that is read from the l-value.
ir::InstructionFlags flags_of(const LValue& lvalue);

ir::Value load(Context& context, const LValue& lvalue);
// `value` has the type that load() gives. A swizzled store writes only the named components.
void store(Context& context, const LValue& lvalue, ir::Value value);
// Stores after converting from another scalar type, as the copy-out of an `out` argument does.
void store_converted(Context& context, const LValue& lvalue, ir::Value value, glsl::TypeId type);
// A load and a store, with no conversion if the two l-values have the same layout.
void copy(Context& context, const LValue& to, const LValue& from);

// Of its steps, outermost first.
SmallVector<ir::Value> indices_of(const Context& context, const LValue& lvalue);
// Ignores any swizzle, and copies an r-value to a temporary. The pointer carries NonUniform if it
// must, and points at the l-value's own layout of the type.
ir::Value pointer_to(Context& context, const LValue& lvalue);

}  // namespace gliss::lower
