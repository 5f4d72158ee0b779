// Reads and makes the IR's constants, and evaluates instructions on them with src/eval.
// Specialisation constants are not constants here.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "eval/lane.h"
#include "passes/optimize/context.h"

namespace gliss::passes {

constexpr bool is_plain_constant(Op op) {
  return op == Op::Constant || op == Op::ConstantComposite || op == Op::ConstantTrue ||
         op == Op::ConstantFalse || op == Op::ConstantNull ||
         op == Op::ConstantCompositeReplicateEXT;
}

// One part of a composite constant or OpUndef. Null for any other value.
Value constant_part(Context& context, Value composite, uint32_t index);

// The bits of a scalar constant, or those that all the components of a vector constant share.
std::optional<eval::Lane> splat_bits(const ir::Module& module, Value value);
// A scalar or vector constant with these bits in each component. Null for any other type.
Value splat_constant(Context& context, Value type, eval::Lane bits);

// The constant that the operation gives, or null if an operand is not a constant, the result is
// undefined, or the module rules out folding it.
Value evaluate(Context& context, Op op, Value type, std::span<const Value> operands);
// The same for an instruction, which may be one of GLSL.std.450.
Value fold_constant(Context& context, Value value);

}  // namespace gliss::passes
