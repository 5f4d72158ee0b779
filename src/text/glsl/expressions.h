// The text of values. expressions.cpp has memory and composites, and passes the rest to the files
// that are named below.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "text/glsl/context.h"

namespace gliss::text::gl {

// A name, a literal, or an inline instruction.
Expression operand(Context& context, Value value);
// What an instruction computes or does, whether or not it has a name.
Expression expression(Context& context, Value instruction);
// An OpStore.
Expression assignment(Context& context, Value store);

// SPIR-V's integer instructions take operands of either sign, and GLSL's go by the type. These give
// an integer operand the sign that is needed, and leave any other alone.
Expression with_sign(Context& context, Value value, bool is_signed);
Expression as_scalar(Context& context, Value value, ScalarType scalar);
// Turns what has the components of `type` but is made of `scalar` into a `type`.
Expression to_type(Context& context, Expression value, ScalarType scalar, Value type);
// Of a scalar, a vector or a matrix.
ScalarType scalar_of(Context& context, Value value);

[[noreturn]] void refuse_instruction(Context& context, Value instruction);

// --- pointers.cpp
Expression pointer_expression(Context& context, Value pointer);
// Refuses a store that the stage cannot make in GLSL.
void check_write(Context& context, Value pointer);
// A part of a composite of the type `type`, which becomes the part's type. `index` is a value.
Expression part_of(Context& context, Expression whole, Value& type, Value index);

// --- operators.cpp
// Nothing unless it is arithmetic, a comparison or a conversion.
std::optional<Expression> operator_expression(Context& context, Value instruction);
// The operator of `a OP= b` for such an instruction, with the text of its operands.
struct CompoundAssignment {
  std::string_view symbol;
  Expression right;
};
std::optional<CompoundAssignment> as_compound_assignment(Context& context, Value instruction);

// --- functions.cpp
// Nothing unless a built-in function on values stands for it.
std::optional<Expression> function_expression(Context& context, Value instruction);

// --- textures.cpp
// Nothing unless it reads, writes or asks about an image.
std::optional<Expression> image_expression(Context& context, Value instruction);
// Whether that text has an operand twice.
bool repeats_coordinate(const ir::Module& module, Value instruction);
// The image, the coordinate and any sample of an OpImageTexelPointer.
std::vector<Expression> texel_arguments(Context& context, Value texel_pointer);

// --- atomics.cpp
Expression atomic_expression(Context& context, Value instruction);
// Writes the calls that stand for an OpControlBarrier or an OpMemoryBarrier.
void write_barrier(Context& context, Value instruction);

}  // namespace gliss::text::gl
