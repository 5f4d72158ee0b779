// What the simplifier's families of rules have in common. Each looks at one instruction, whose
// operands are already as simple as they get, and adds no other. It gives:
//
//   null                    if it has no rule for the instruction
//   the instruction itself  if it has rewritten it in place
//   another value           to replace the instruction with
#pragma once

#include "passes/optimize/context.h"

namespace gliss::passes {

// Whether the two operands of an instruction may change places.
bool is_commutative(Op op);

// Identities of arithmetic, logic, comparison and selection.
Value rewrite_algebra(Context& context, Value value);

// Extraction from any composite, and the making of matrices, arrays and structs.
Value rewrite_composite(Context& context, Value value);

// Constructions, insertions and shuffles whose result is a vector.
Value rewrite_vector(Context& context, Value value);

inline Value rewrite_as(Context& context, Value value, Op op, ir::Operands operands) {
  context.module.rewrite(value, op, context.module.type_of(value), operands);
  return value;
}

}  // namespace gliss::passes
