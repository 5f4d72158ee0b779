#include "lower/conversions.h"

#include "eval/lane.h"
#include "lower/composites.h"
#include "lower/constants.h"
#include "lower/types.h"

namespace gliss::lower {
namespace {

using glsl::TypeKind;

bool has_same_use(const Context& context, Value matrix_type, Value other) {
  constexpr size_t kUse = 4;
  const ir::Module& module = context.module;
  return module.op(matrix_type) == Op::TypeCooperativeMatrixNV ||
         module[matrix_type].operand(kUse) == module[other].operand(kUse);
}

// OpSpecConstantOp has no OpBitcast, but an addition may change signedness.
Value change_signedness(Context& context, Value value, Value type) {
  if (context.is_in_constant) {
    return context.emit(Op::IAdd, type, {value, uniform_constant(context, type, 0)});
  }
  return context.emit(Op::Bitcast, type, {value});
}

Value convert_integers(Context& context, Value value, ScalarType from, ScalarType to, Value type) {
  if (bit_width(from) == bit_width(to)) {
    return change_signedness(context, value, type);
  }
  const bool narrows = bit_width(to) < bit_width(from);
  // OpSpecConstantOp gained OpUConvert in SPIR-V 1.4.
  const bool has_unsigned_convert = !context.is_in_constant || context.targets(SpirvVersion::V1_4);
  if (narrows ? is_signed_integer(to) || !has_unsigned_convert : is_signed_integer(from)) {
    return context.emit(Op::SConvert, type, {value});
  }
  if (!has_unsigned_convert) {
    const Value mask = uniform_constant(context, type, eval::from_integer(from, UINT64_MAX));
    return context.emit(Op::BitwiseAnd, type, {context.emit(Op::SConvert, type, {value}), mask});
  }
  const Value unsigned_type = with_scalar(context, type, integer_type(bit_width(to), false));
  const Value converted = context.emit(Op::UConvert, unsigned_type, {value});
  return unsigned_type == type ? converted : change_signedness(context, converted, type);
}

Value convert_directly(Context& context, Value value, ScalarType from, ScalarType to, Value type) {
  if (to == ScalarType::Bool) {
    const Value zero = uniform_constant(context, context.module.type_of(value), 0);
    return context.emit(is_float(from) ? Op::FUnordNotEqual : Op::INotEqual, type, {value, zero});
  }
  if (from == ScalarType::Bool) {
    const Value one = uniform_constant(context, type, eval::convert(from, to, 1));
    return context.emit(Op::Select, type, {value, one, uniform_constant(context, type, 0)});
  }
  if (is_float(from) || is_float(to)) {
    return context.emit(conversion_opcode(from, to), type, {value});
  }
  return convert_integers(context, value, from, to, type);
}

// The type that a conversion must pass through, or `to` if it needs none.
ScalarType next_type(const Context& context, ScalarType from, ScalarType to) {
  const bool involves_bool = from == ScalarType::Bool || to == ScalarType::Bool;
  if (involves_bool && (is_storage_float(from) || is_storage_float(to))) {
    return ScalarType::Float;
  }
  if (!context.has_arithmetic(from)) {
    return arithmetic_type(context, from);
  }
  const bool changes_only_width =
      !involves_bool && is_float(from) == is_float(to) && bit_width(from) != bit_width(to);
  return changes_only_width ? to : arithmetic_type(context, to);
}

// Any conversion but OpBitcast may change the use too.
Value convert_matrix(Context& context, Value matrix, ScalarType from, ScalarType to, Value type) {
  const Value used_anew = with_scalar(context, type, from);
  if (conversion_opcode(from, to) == Op::CooperativeMatrixConvertUseEXT &&
      !has_same_use(context, context.module.type_of(matrix), type)) {
    matrix = context.emit(Op::CooperativeMatrixConvertUseEXT, used_anew, {matrix});
  }
  if (context.module.type_of(matrix) == type) {
    return matrix;
  }
  // With one scalar and one use, only the way in which a size is written differs.
  return from == to ? context.emit(Op::Bitcast, type, {matrix})
                    : convert_directly(context, matrix, from, to, type);
}

Value convert_columns(Context& context, Value matrix, ScalarType to, Value type) {
  SmallVector<Value, 4> columns;
  for (uint32_t index = 0; index < context.module[type].literal(1); ++index) {
    columns.push_back(convert_scalars(context, extract(context, matrix, index), to));
  }
  return compose(context, type, columns);
}

}  // namespace

ScalarType scalar_of(const Context& context, Value value) {
  return *ir::scalar_type_of(context.module, context.module.type_of(value));
}

Op conversion_opcode(ScalarType from, ScalarType to) {
  if (from == to || (is_integer(from) && is_integer(to) && bit_width(from) == bit_width(to))) {
    return Op::CooperativeMatrixConvertUseEXT;
  }
  if (is_float(from)) {
    const Op to_integer = is_signed_integer(to) ? Op::ConvertFToS : Op::ConvertFToU;
    return is_float(to) ? Op::FConvert : to_integer;
  }
  if (is_float(to)) {
    return is_signed_integer(from) ? Op::ConvertSToF : Op::ConvertUToF;
  }
  return is_signed_integer(from) || is_signed_integer(to) ? Op::SConvert : Op::UConvert;
}

Value as_index(Context& context, Value integer) {
  const ScalarType scalar = scalar_of(context, integer);
  if (bit_width(scalar) < 32) {
    return convert_scalars(context, integer, ScalarType::Int);
  }
  const bool promotes = scalar == ScalarType::Uint &&
                        context.shader.language.pragmas().has(glsl::Pragma::PromoteUint32Indices);
  return promotes ? convert_scalars(context, integer, ScalarType::Uint64) : integer;
}

ScalarType arithmetic_type(const Context& context, ScalarType scalar) {
  if (context.has_arithmetic(scalar)) {
    return scalar;
  }
  return is_float(scalar) ? ScalarType::Float : integer_type(32, is_signed_integer(scalar));
}

Value convert_scalars(Context& context, Value value, ScalarType to) {
  if (scalar_of(context, value) == to) {
    return value;
  }
  return convert_scalars(context, value, to,
                         with_scalar(context, context.module.type_of(value), to));
}

Value convert_scalars(Context& context, Value value, ScalarType to, Value result_type) {
  if (context.module.type_of(value) == result_type) {
    return value;
  }
  const ScalarType from = scalar_of(context, value);
  if (is_cooperative_matrix(context.module.op(result_type))) {
    return convert_matrix(context, value, from, to, result_type);
  }
  if (context.module.op(result_type) == Op::TypeMatrix) {
    return convert_columns(context, value, to, result_type);
  }
  if (const std::optional<uint64_t> bits = ir::constant_bits(context.module, value);
      bits && context.has_arithmetic(to)) {
    return context.builder.constant(to, eval::convert(from, to, *bits));
  }
  if (const ScalarType next = next_type(context, from, to); next != to) {
    return convert_scalars(context, convert_scalars(context, value, next), to, result_type);
  }
  return convert_directly(context, value, from, to, result_type);
}

Value convert(Context& context, Value value, TypeId from, TypeId to) {
  const Value type = lower_type(context, to);
  if (context.module.type_of(value) == type) {
    return value;
  }
  const glsl::Type& source = context.types[from];
  const glsl::Type& target = context.types[to];
  if (target.is(TypeKind::AccelerationStructure)) {
    return context.emit(Op::ConvertUToAccelerationStructureKHR, type, {value});
  }
  if (target.is(TypeKind::Reference)) {
    return context.emit(source.is(TypeKind::Scalar) ? Op::ConvertUToPtr : Op::Bitcast, type,
                        {value});
  }
  if (source.is(TypeKind::Reference)) {
    return context.emit(target.is(TypeKind::Scalar) ? Op::ConvertPtrToU : Op::Bitcast, type,
                        {value});
  }
  return convert_scalars(context, value, target.scalar, type);
}

}  // namespace gliss::lower
