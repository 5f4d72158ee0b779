// Places: what an expression such as `block.member[i].xy` names, with its indices evaluated.
//
// Making a place evaluates the expression's side effects, once. It can then be read and written any
// number of times. Values always have the plain form of their type; load() and store() convert.
#pragma once

#include <cstdint>
#include <optional>

#include "base/id.h"
#include "glsl/tree/nodes.h"
#include "ir/instruction.h"
#include "lower/form.h"

namespace gliss::lower {

struct Context;

// One index of an access chain that has not been emitted yet.
struct Step {
  Id<Step> previous;
  ir::Value index;
};

struct Place {
  // A pointer, or for an r-value the value itself.
  ir::Value base;
  // Set in a descriptor heap, where pointers are untyped: the type that `base` is taken to point
  // at.
  ir::Value viewed_as;
  Id<Step> last_step;
  // Of what the steps reach, before any swizzle.
  glsl::TypeId type;
  Form form;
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

// Any expression has a place: an r-value's holds its value. For an opaque argument of a built-in,
// make the place in its turn and load() it last, since OpSampledImage must share its user's block.
Place lower_place(Context& context, glsl::ExprId expr);

Place value_place(ir::Value value, glsl::TypeId type);
// A new, uninitialised Function variable.
Place temporary(Context& context, glsl::TypeId type);
// `place` itself, or for an r-value a variable that holds it and must not be written.
Place in_memory(Context& context, const Place& place);

Place member_of(Context& context, Place place, uint32_t member);
// Of an array, a matrix, a vector or a cooperative type.
Place element_of(Context& context, Place place, ir::Value index);
// A member or an element.
Place part_of(Context& context, const Place& place, uint32_t index);

// Those of a value that is read from the place.
ir::InstructionFlags flags_of(const Place& place);

ir::Value load(Context& context, const Place& place);
// `value` has the type that load() gives. A swizzled store writes only the named components.
void store(Context& context, const Place& place, ir::Value value);
// Stores after converting from another scalar type, as the copy-out of an `out` argument does.
void store_converted(Context& context, const Place& place, ir::Value value, glsl::TypeId type);
// A load and a store, with no conversion if the two places have the same form.
void copy(Context& context, const Place& to, const Place& from);

// Ignores any swizzle, and copies an r-value to a temporary. The pointer carries NonUniform if it
// must, and points at the place's own form of the type.
ir::Value pointer_to(Context& context, const Place& place);

}  // namespace gliss::lower
