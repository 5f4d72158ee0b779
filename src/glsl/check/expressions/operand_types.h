// Which types each operator takes, and what it gives.
#pragma once

#include <cstdint>
#include <optional>

#include "glsl/check/context.h"
#include "glsl/check/expressions/operations.h"

namespace gliss::glsl {

// What a use of a type that can only be stored gets. glslc lets some kinds of use pass, and gives
// the module the capability for the arithmetic.
enum class Strictness : uint8_t { Error, Pedantic };

struct BinaryTypes {
  TypeId left;
  TypeId right;
  TypeId result;
};

// The types that the operands convert to. Nothing if the operator does not take them.
std::optional<BinaryTypes> binary_types(Context& context, Operator op, TypeId left, TypeId right);

bool unary_takes(Operator op, const Type& type);

// Reports an operator that this version lacks, or one on a type that can only be stored.
bool check_operator_available(Context& context, OperatorUse use, TypeId operand,
                              Strictness strictness = Strictness::Error);

// Reports unless a whole value of this type can be copied or compared. `action` is as in "compare".
bool check_whole_value(Context& context, TypeId type, Span span, std::string_view action,
                       Strictness strictness = Strictness::Error);

// Reports a type that holds 8- or 16-bit numbers which the language can store but not compute with.
bool check_arithmetic_type(Context& context, TypeId type, Span span, std::string_view what,
                           Strictness strictness = Strictness::Error);

}  // namespace gliss::glsl
