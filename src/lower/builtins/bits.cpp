// The functions that count, find and move bits. Vulkan has them only for 32-bit integers, so a
// narrower operand is widened and a 64-bit one is taken in halves.

#include "lower/builtins/call.h"
#include "lower/constants.h"
#include "lower/conversions.h"

namespace gliss::lower {
namespace {

using spirv::Std450;

enum class BitFunction : uint8_t { Field, Reverse, Count, Lowest, Highest };

BitFunction identify(const BuiltinCall& call) {
  if (call.action().kind == glsl::ActionKind::BitInstruction) {
    if (call.size() > 1) {
      return BitFunction::Field;
    }
    return static_cast<Op>(call.opcode()) == Op::BitReverse ? BitFunction::Reverse
                                                            : BitFunction::Count;
  }
  return static_cast<Std450>(call.opcode()) == Std450::FindILsb ? BitFunction::Lowest
                                                                : BitFunction::Highest;
}

Value shift(Context& context, Op op, Value value, uint32_t bits) {
  const Value type = context.module.type_of(value);
  return context.emit(op, type, {value, uniform_constant(context, type, bits)});
}

Value on_narrow(Context& context, const BuiltinCall& call) {
  const BitFunction function = identify(call);
  const ScalarType scalar = call.type(0).scalar;
  const uint32_t width = bit_width(scalar);
  const bool keeps_sign = function == BitFunction::Highest && is_signed_integer(scalar);
  SmallVector<Value, 4> wide;
  for (size_t index = 0; index < call.size(); ++index) {
    const Value narrow =
        convert_scalars(context, call.value(index), integer_type(width, keeps_sign));
    wide.push_back(convert_scalars(context, narrow, ScalarType::Int));
  }
  Value result = emit_action(context, call, context.module.type_of(wide[0]), wide);
  if (function == BitFunction::Reverse) {
    result = shift(context, Op::ShiftRightLogical, result, 32 - width);
  }
  return convert_scalars(context, result, *ir::scalar_type_of(context.module, call.result_type()));
}

Value on_halves(Context& context, const BuiltinCall& call) {
  ir::Builder& builder = context.builder;
  const BitFunction function = identify(call);
  Value whole = call.value(0);
  if (function == BitFunction::Highest && is_signed_integer(call.type(0).scalar)) {
    // The highest bit that differs from the sign.
    whole = context.emit(Op::BitwiseXor, context.module.type_of(whole),
                         {whole, shift(context, Op::ShiftRightArithmetic, whole, 63)});
  }
  const Value low = convert_scalars(context, whole, ScalarType::Int);
  const Value high =
      convert_scalars(context, shift(context, Op::ShiftRightLogical, whole, 32), ScalarType::Int);
  const Value type = context.module.type_of(low);
  if (function == BitFunction::Count) {
    return builder.emit(
        Op::IAdd, type,
        {builder.emit(Op::BitCount, type, {low}), builder.emit(Op::BitCount, type, {high})});
  }
  // "No bit" is -1: it stays so when 32 is set, and is the largest unsigned and the least signed.
  const bool is_lowest = function == BitFunction::Lowest;
  const Std450 find = is_lowest ? Std450::FindILsb : Std450::FindUMsb;
  const Value in_low = builder.std450(find, type, {low});
  const Value in_high =
      builder.emit(Op::BitwiseOr, type,
                   {builder.std450(find, type, {high}), uniform_constant(context, type, 32)});
  return builder.std450(is_lowest ? Std450::UMin : Std450::SMax, type, {in_low, in_high});
}

}  // namespace

Value lower_bit_function(Context& context, const BuiltinCall& call) {
  const uint32_t width = bit_width(call.type(0).scalar);
  if (width == 32) {
    return lower_instruction(context, call);
  }
  return width < 32 ? on_narrow(context, call)
                    : convert_scalars(context, on_halves(context, call), ScalarType::Int64);
}

}  // namespace gliss::lower
