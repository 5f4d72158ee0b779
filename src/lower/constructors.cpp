#include "lower/constructors.h"

#include <algorithm>

#include "eval/lane.h"
#include "lower/composites.h"
#include "lower/conversions.h"
#include "lower/expressions.h"
#include "lower/types.h"

namespace gliss::lower {
namespace {

using glsl::TypeKind;
using Values = SmallVector<Value>;

// Gathers the components of a constructor's arguments in order, until it has enough.
class Components {
 public:
  // With `keeps_vectors`, a vector that is needed whole stays one part.
  Components(Context& context, ScalarType scalar, uint32_t count, bool keeps_vectors)
      : context_(context), scalar_(scalar), missing_(count), keeps_vectors_(keeps_vectors) {}

  void add(Value value) {
    if (missing_ == 0) {
      return;
    }
    const Value type = context_.module.type_of(value);
    const Op shape = context_.module.op(type);
    const uint32_t count = ir::part_count(context_.module, type).value_or(missing_);
    if (shape != Op::TypeMatrix && shape != Op::TypeVector && shape != Op::TypeVectorIdEXT) {
      take(value, 1);
    } else if (shape == Op::TypeVector && keeps_vectors_ && count <= missing_) {
      take(value, count);
    } else {
      if (shape != Op::TypeMatrix) {
        value = convert_scalars(context_, value, scalar_);
      }
      for (uint32_t index = 0; index < count && missing_ != 0; ++index) {
        add(extract(context_, value, index));
      }
    }
  }

  const Values& parts() const { return parts_; }

 private:
  void take(Value value, uint32_t count) {
    parts_.push_back(convert_scalars(context_, value, scalar_));
    missing_ -= count;
  }

  Context& context_;
  ScalarType scalar_;
  uint32_t missing_;
  bool keeps_vectors_;
  Values parts_;
};

bool is_scalar(const Context& context, Value value) {
  const Op type = context.module.op(context.module.type_of(value));
  return type == Op::TypeBool || type == Op::TypeInt || type == Op::TypeFloat;
}

uint32_t count_components(const Context& context, const Values& arguments) {
  uint32_t count = 0;
  for (const Value argument : arguments) {
    const Value type = context.module.type_of(argument);
    count += ir::part_count(context.module, type).value_or(1) *
             ir::component_count(context.module, ir::element_type(context.module, type));
  }
  return count;
}

// The first components of a longer vector.
Value truncate(Context& context, Value vector, uint32_t lanes) {
  Values operands = {vector, vector};
  for (uint32_t lane = 0; lane < lanes; ++lane) {
    operands.push_back(ir::literal(lane));
  }
  const Value type = context.builder.vector_type(scalar_of(context, vector), lanes);
  return context.emit(Op::VectorShuffle, type, operands);
}

// Or a scalar.
Value construct_vector(Context& context, Value type, ScalarType scalar, uint32_t lanes,
                       const Values& arguments) {
  const Value first = arguments[0];
  const Op shape = context.module.op(type);
  if (arguments.size() == 1 && is_scalar(context, first)) {
    return splat(context, convert_scalars(context, first, scalar), type);
  }
  if (arguments.size() == 1 && shape == Op::TypeVector && lanes > 1 &&
      context.module.op(context.module.type_of(first)) == Op::TypeVector) {
    return truncate(context, convert_scalars(context, first, scalar), lanes);
  }
  Components components(context, scalar, lanes, shape == Op::TypeVector && !context.is_in_constant);
  for (const Value argument : arguments) {
    components.add(argument);
  }
  const Values& parts = components.parts();
  return context.module.type_of(parts[0]) == type ? parts[0] : compose(context, type, parts);
}

// Takes what `source` has, which may be nothing, and the rest from a diagonal matrix.
Value matrix_over_diagonal(Context& context, Value type, const glsl::Type& shape, Value diagonal,
                           Value source) {
  const ir::Module& module = context.module;
  const Value column_type = module[type].operand(0);
  const uint32_t rows = shape.length.value;
  const uint32_t source_columns = source ? module[module.type_of(source)].literal(1) : 0;
  const Value zero = context.builder.constant(shape.scalar, 0);
  Values columns;
  for (uint32_t column = 0; column < shape.columns; ++column) {
    Value given;
    uint32_t given_rows = 0;
    if (column < source_columns) {
      given = convert_scalars(context, extract(context, source, column), shape.scalar);
      given_rows = ir::component_count(module, module.type_of(given));
    }
    if (given_rows >= rows) {
      columns.push_back(given_rows == rows ? given : truncate(context, given, rows));
      continue;
    }
    Values parts;
    for (uint32_t row = 0; row < rows; ++row) {
      const Value filler = row == column ? diagonal : zero;
      parts.push_back(row < given_rows ? extract(context, given, row) : filler);
    }
    columns.push_back(compose(context, column_type, parts));
  }
  return compose(context, type, columns);
}

Value construct_matrix(Context& context, Value type, const glsl::Type& shape,
                       const Values& arguments) {
  const ir::Module& module = context.module;
  const Value first = arguments[0];
  if (arguments.size() == 1 && is_scalar(context, first)) {
    const Value diagonal = convert_scalars(context, first, shape.scalar);
    return matrix_over_diagonal(context, type, shape, diagonal, {});
  }
  if (module.op(module.type_of(first)) == Op::TypeMatrix && arguments.size() == 1) {
    const Value one = context.builder.constant(shape.scalar, eval::from_double(shape.scalar, 1));
    return matrix_over_diagonal(context, type, shape, one, first);
  }
  const Value column_type = module[type].operand(0);
  const auto is_column = [&](Value argument) { return module.type_of(argument) == column_type; };
  if (std::all_of(arguments.begin(), arguments.end(), is_column)) {
    return compose(context, type, arguments);
  }
  const uint32_t rows = shape.length.value;
  Components components(context, shape.scalar, rows * shape.columns, false);
  for (const Value argument : arguments) {
    components.add(argument);
  }
  Values columns;
  for (size_t column = 0; column < shape.columns; ++column) {
    columns.push_back(
        compose(context, column_type, std::span(components.parts().data() + column * rows, rows)));
  }
  return compose(context, type, columns);
}

Value construct(Context& context, TypeId type_id, const Values& arguments) {
  const glsl::Type& shape = context.types[type_id];
  const Value type = lower_type(context, type_id);
  if (!shape.is_basic() && !shape.is_cooperative()) {
    return compose(context, type, arguments);
  }
  const Value first = arguments[0];
  if (context.types[shape.element].is(TypeKind::Spirv)) {
    return context.module.type_of(first) == type ? first : splat(context, first, type);
  }
  const bool keeps_shape =
      arguments.size() == 1 &&
      with_scalar(context, context.module.type_of(first), shape.scalar) == type;
  if (keeps_shape) {
    return convert_scalars(context, first, shape.scalar, type);
  }
  if (shape.is(TypeKind::Matrix)) {
    return construct_matrix(context, type, shape, arguments);
  }
  if (shape.is_cooperative_matrix()) {
    return is_scalar(context, first)
               ? splat(context, convert_scalars(context, first, shape.scalar), type)
               : convert_scalars(context, first, shape.scalar, type);
  }
  // A type without arithmetic cannot be composed either, so it is built wide and then narrowed.
  const ScalarType wide = arithmetic_type(context, shape.scalar);
  const Value wide_type = wide == shape.scalar ? type : with_scalar(context, type, wide);
  const uint32_t lanes =
      shape.length.specialized ? count_components(context, arguments) : shape.length.value;
  const Value value = construct_vector(context, wide_type, wide, lanes, arguments);
  return convert_scalars(context, value, shape.scalar, type);
}

}  // namespace

Value lower_constructor(Context& context, ExprId expr) {
  Values arguments;
  for (const ExprId argument : context.shader.operands(expr)) {
    arguments.push_back(lower_value(context, argument));
  }
  const FlagScope flags(context, expr);
  return construct(context, context.shader[expr].type, arguments);
}

}  // namespace gliss::lower
