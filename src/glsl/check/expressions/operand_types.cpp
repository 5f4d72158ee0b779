#include "glsl/check/expressions/operand_types.h"

#include "glsl/check/declarations/handles.h"
#include "glsl/check/expressions/conversions.h"
#include "glsl/types/scalar_features.h"

namespace gliss::glsl {
namespace {

constexpr Availability kIntegerOperators = since(130, 300) | Ext::EXT_gpu_shader4;
constexpr Availability kArrayValues = since(120, 300) | Ext::ThreeDL_array_objects;

bool is_number(const Type& type) {
  return (type.is_basic() || type.is_cooperative()) && type.scalar != ScalarType::Bool &&
         !is_storage_float(type.scalar);
}

bool has_integer_lanes(const Type& type) {
  return (type.is_scalar_or_vector() || type.is(TypeKind::CooperativeVector)) &&
         is_integer(type.scalar);
}

bool is_integer_scalar(const Type& type) {
  return type.is(TypeKind::Scalar) && is_integer(type.scalar);
}

// Brings both operands to one scalar type, leaving the result open.
std::optional<BinaryTypes> unify(Context& context, TypeId left, TypeId right) {
  Types& types = context.types;
  const std::optional<ScalarType> common =
      common_scalar(context, types[left].scalar, types[right].scalar);
  if (!common) {
    return std::nullopt;
  }
  const BinaryTypes unified = {types.with_scalar(left, *common), types.with_scalar(right, *common)};
  const bool converts_cooperative = (types[left].is_cooperative() && unified.left != left) ||
                                    (types[right].is_cooperative() && unified.right != right);
  return converts_cooperative ? std::nullopt : std::optional(unified);
}

TypeId product_type(Types& types, const Type& left, const Type& right) {
  if (left.is(TypeKind::Vector)) {
    return left.length == right.length ? types.vector(left.scalar, right.columns) : TypeId{};
  }
  if (right.length != Extent{left.columns}) {
    return {};
  }
  return right.is(TypeKind::Vector) ? left.element
                                    : types.matrix(left.scalar, right.columns, left.length.value);
}

// GLSL 4.60 section 5.9: equal shapes, a scalar with any shape, or a product of linear algebra. The
// cooperative types' extensions let a scalar only scale them.
TypeId arithmetic_result(Types& types, Operator op, const BinaryTypes& operands) {
  const Type left = types[operands.left];
  const Type right = types[operands.right];
  if (left.is(TypeKind::Scalar) || right.is(TypeKind::Scalar)) {
    const bool only_scales = left.is_cooperative() || right.is_cooperative();
    if (only_scales && op != Operator::Multiply) {
      return {};
    }
    return left.is(TypeKind::Scalar) ? operands.right : operands.left;
  }
  if (op == Operator::Multiply && left.is_basic() && right.is_basic() &&
      (left.is(TypeKind::Matrix) || right.is(TypeKind::Matrix))) {
    return product_type(types, left, right);
  }
  if (op == Operator::Multiply && left.is(TypeKind::CooperativeMatrixNV)) {
    return {};
  }
  return operands.left == operands.right ? operands.left : TypeId{};
}

std::optional<BinaryTypes> arithmetic_types(Context& context, Operator op, TypeId left,
                                            TypeId right) {
  const auto fits = needs_integers(op) ? has_integer_lanes : is_number;
  if (!fits(context.types[left]) || !fits(context.types[right])) {
    return std::nullopt;
  }
  std::optional<BinaryTypes> types =
      left == right ? BinaryTypes{left, right} : unify(context, left, right);
  if (types) {
    types->result = arithmetic_result(context.types, op, *types);
  }
  return types && types->result ? types : std::nullopt;
}

// GLSL 4.60 section 5.9: neither operand is converted, and one count may serve a whole vector.
std::optional<BinaryTypes> shift_types(const Types& types, TypeId left, TypeId right) {
  const Type& value = types[left];
  const Type& count = types[right];
  const bool shapes_fit =
      count.is(TypeKind::Scalar) || (value.kind == count.kind && value.length == count.length);
  if (!has_integer_lanes(value) || !has_integer_lanes(count) || !shapes_fit) {
    return std::nullopt;
  }
  return BinaryTypes{left, right, left};
}

// GLSL 4.60 section 5.9: only scalars have an order, and any two values of one type can be equal.
std::optional<BinaryTypes> comparison_types(Context& context, Operator op, TypeId left,
                                            TypeId right) {
  const TypeId boolean = context.types.scalar(ScalarType::Bool);
  const Type& type = context.types[left];
  const bool comparable = is_ordering(op)
                              ? type.is(TypeKind::Scalar) && is_number(type)
                              : !type.is(TypeKind::Void) && !type.is(TypeKind::String) &&
                                    !type.traits.has_any({Trait::Cooperative, Trait::StorageFloat});
  if (!comparable || context.types[right].has(Trait::StorageFloat)) {
    return std::nullopt;
  }
  std::optional<BinaryTypes> types = BinaryTypes{left, right};
  if (left != right && type.is_basic() && context.types[right].is_basic()) {
    types = unify(context, left, right);
  }
  if (!types || types->left != types->right) {
    return std::nullopt;
  }
  return BinaryTypes{types->left, types->right, boolean};
}

// GL_EXT_buffer_reference2.
std::optional<BinaryTypes> reference_types(Context& context, Operator op, TypeId left,
                                           TypeId right) {
  Types& types = context.types;
  const bool left_points = types[left].is(TypeKind::Reference);
  if (op == Operator::Subtract && left == right) {
    return BinaryTypes{left, right, types.scalar(ScalarType::Int64)};
  }
  if (!is_integer_scalar(types[left_points ? right : left]) ||
      (op == Operator::Subtract && !left_points)) {
    return std::nullopt;
  }
  return BinaryTypes{left, right, left_points ? left : right};
}

}  // namespace

std::optional<BinaryTypes> binary_types(Context& context, Operator op, TypeId left, TypeId right) {
  if (is_shift(op)) {
    return shift_types(context.types, left, right);
  }
  if (is_ordering(op) || is_equality(op)) {
    return comparison_types(context, op, left, right);
  }
  if (is_binary_logic(op)) {
    const TypeId boolean = context.types.scalar(ScalarType::Bool);
    return left == boolean && right == boolean ? std::optional(BinaryTypes{left, right, boolean})
                                               : std::nullopt;
  }
  if ((op == Operator::Add || op == Operator::Subtract) &&
      (context.types[left].is(TypeKind::Reference) ||
       context.types[right].is(TypeKind::Reference))) {
    return reference_types(context, op, left, right);
  }
  return arithmetic_types(context, op, left, right);
}

bool unary_takes(Operator op, const Type& type) {
  if (op == Operator::LogicalNot) {
    return type.is(TypeKind::Scalar) && type.scalar == ScalarType::Bool;
  }
  return op == Operator::BitNot ? has_integer_lanes(type) : is_number(type);
}

bool check_operator_available(Context& context, OperatorUse use, TypeId operand,
                              Strictness strictness) {
  if (needs_integers(use.op) && !context.has(kIntegerOperators)) {
    return context.require(kIntegerOperators, use.span, format("operator '{}'", spelling(use.op)));
  }
  const Type& type = context.types[operand];
  if (type.is(TypeKind::Reference) && (use.op == Operator::Add || use.op == Operator::Subtract)) {
    const std::span<const Member> members = context.types.members(operand);
    // GL_EXT_buffer_reference2 counts in whole blocks.
    if (!members.empty() && context.types[members.back().type].is_unsized_array()) {
      context.error(use.span, "reference-without-size"_diag,
                    "'{}' ends in a run-time array, so it has no size to count in",
                    context.type_name(operand));
      return false;
    }
    return context.require(only(Ext::EXT_buffer_reference2), use.span, "arithmetic on a reference");
  }
  return check_arithmetic_type(context, operand, use.span, "an operation on", strictness);
}

bool check_whole_value(Context& context, TypeId type, Span span, std::string_view action,
                       Strictness strictness) {
  const Type& shape = context.types[type];
  if (shape.is_basic()) {
    return true;
  }
  // Strings and the names of functions exist only as arguments of built-in functions.
  if (shape.is(TypeKind::Function) || shape.is(TypeKind::String)) {
    context.error(span, "not-a-value"_diag, "cannot {} {}", action,
                  shape.is(TypeKind::String) ? "strings" : "functions");
    return false;
  }
  // GLSL 4.60 section 4.1.7: an opaque variable can only be indexed, selected from and passed.
  if (shape.has(Trait::Opaque) && !allow_handle(context, type, span)) {
    context.error(span, "opaque-value-used"_diag, "cannot {} values of opaque type '{}'", action,
                  context.type_name(type));
    return false;
  }
  // GLSL 4.60 section 5.7: an operation on a whole array needs its size.
  if (shape.has(Trait::UnsizedArray)) {
    context.error(span, "unsized-array-used"_diag,
                  "cannot {} values of type '{}', whose size is not known", action,
                  context.type_name(type));
    return false;
  }
  // A block is an interface, and no type that a value could have.
  if (context.types.is_block(context.types.without_arrays(type))) {
    context.error(span, "whole-block-used"_diag, "cannot {} whole blocks", action);
    return false;
  }
  const bool is_array =
      context.language.is_es() ? shape.has(Trait::Array) : shape.is(TypeKind::Array);
  return (!is_array || context.require(kArrayValues, span, "using a whole array")) &&
         check_arithmetic_type(context, type, span, "using the whole of", strictness);
}

// GL_EXT_shader_16bit_storage, which also covers 8 bits: without arithmetic, such a type can only
// be loaded, stored and converted in width.
bool check_arithmetic_type(Context& context, TypeId type, Span span, std::string_view what,
                           Strictness strictness) {
  struct SmallType {
    Trait trait;
    ScalarType scalar;
  };
  constexpr SmallType kSmallTypes[] = {{Trait::Float16, ScalarType::Float16},
                                       {Trait::Int16, ScalarType::Int16},
                                       {Trait::Int8, ScalarType::Int8}};
  const Type& shape = context.types[type];
  if (!shape.traits.has_any({Trait::Float16, Trait::Int16, Trait::Int8})) {
    return true;
  }
  for (const SmallType small : kSmallTypes) {
    const Availability& arithmetic = arithmetic_availability(small.scalar);
    // A type that cannot even be named has been reported where it was.
    if (shape.has(small.trait) && !context.has(arithmetic) &&
        context.has(naming_availability(small.scalar))) {
      return context.require(strictness == Strictness::Pedantic ? arithmetic.waived() : arithmetic,
                             span, format("{} '{}'", what, context.type_name(type)));
    }
  }
  return true;
}

}  // namespace gliss::glsl
