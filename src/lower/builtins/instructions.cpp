// The built-in functions that are one instruction, or one for each column or lane.

#include "base/dialects.h"
#include "lower/builtins/call.h"
#include "lower/composites.h"
#include "lower/conversions.h"
#include "lower/counted_loop.h"
#include "lower/types.h"

namespace gliss::lower {
namespace {

using glsl::ActionKind;
using glsl::FixedOperand;
using glsl::Role;
using Operands = SmallVector<ir::Operand>;

void append_fixed(Context& context, FixedOperand operand, Operands& operands) {
  if (operand.form == FixedOperand::Form::Constant) {
    operands.push_back(context.builder.uint_constant(operand.value));
  } else if (operand.form == FixedOperand::Form::Literal) {
    operands.push_back(ir::literal(operand.value));
  }
}

// A loop fills a vector of a specialised length, which spares the device replicated composites.
Value widen_scalar(Context& context, const BuiltinCall& call, size_t index) {
  const glsl::Type& last = call.type(call.size() - 1);
  const glsl::Type& vector = last.is(glsl::TypeKind::Vector) ? last : call.type(0);
  if (!vector.length.specialized) {
    return splat(context, call.value(index), call.result_type());
  }
  ir::Builder& builder = context.builder;
  const Value filled = builder.local_variable(call.result_type());
  CountedLoop loop(context, vector);
  builder.store(builder.access_chain(filled, {loop.index()}), call.value(index));
  loop.finish();
  return builder.load(filled);
}

ir::Operand operand_for(Context& context, const BuiltinCall& call, size_t index) {
  const Role role = call.role(index);
  if (glsl::names_memory(role)) {
    return pointer_to(context, call.lvalue(index));
  }
  switch (role) {
    case Role::Splat:
      return widen_scalar(context, call, index);
    case Role::Literal:
      return ir::literal(call.number(index));
    case Role::Committed:
      return context.builder.uint_constant(call.number(index));
    default:
      return call.value(index);
  }
}

// GLSL.std.450 gives only 32-bit exponents, whatever GLSL's are.
Value output_type(Context& context, const BuiltinCall& call, size_t index) {
  const glsl::TypePattern& pattern = call.function().signature.parameters[index];
  if (pattern.length != 0) {
    return lower_type(context, call.lvalue(index).type);
  }
  const ScalarType scalar = pattern.scalar_for(call.type(0).scalar);
  const bool is_short_exponent = scalar == ScalarType::Int16 && is_float(call.type(0).scalar);
  return with_scalar(context, context.module.type_of(call.value(0)),
                     is_short_exponent ? ScalarType::Int : scalar);
}

Value emit_with_outputs(Context& context, const BuiltinCall& call, ir::Operands operands,
                        std::span<const size_t> outputs) {
  SmallVector<Value, 4> members;
  if (!call.is_void()) {
    members.push_back(call.result_type());
  }
  const size_t first_output = members.size();
  for (const size_t index : outputs) {
    members.push_back(output_type(context, call, index));
  }
  if (members.size() == 1) {
    call.write(outputs[0], emit_action(context, call, members[0], operands));
    return {};
  }
  const Value results = emit_action(context, call, result_struct(context, members), operands);
  // SPIR-V 2.14 gives a precision to numbers, and to a struct only through its members.
  context.module[results].flags.remove(ir::Flag::RelaxedPrecision);
  for (size_t output = 0; output < outputs.size(); ++output) {
    call.write(outputs[output],
               extract(context, results, static_cast<uint32_t>(first_output + output)));
  }
  return call.is_void() ? Value{}
                        : call.emit(Op::CompositeExtract, members[0], {results, ir::literal(0)});
}

// The whole vector is interpolated, and then swizzled.
Value interpolate(Context& context, const BuiltinCall& call, ir::Operands operands) {
  const LValue input = call.lvalue(0);
  LValue result = lvalue_holding(
      emit_action(context, call, lower_type(context, input.type), operands), input.type);
  result.swizzle = input.swizzle;
  return load(context, result);
}

Value compute_in_float(Context& context, const BuiltinCall& call) {
  Operands operands;
  for (size_t index = 0; index < call.size(); ++index) {
    operands.push_back(convert_scalars(context, call.value(index), ScalarType::Float));
  }
  const Value result = emit_action(context, call, context.module.type_of(operands[0]), operands);
  return convert_scalars(context, result, call.type(0).scalar);
}

// Vulkan has only 32-bit derivatives. Without a group of invocations they are zero
// (GL_NV_compute_shader_derivatives).
Value differentiate(Context& context, const BuiltinCall& call) {
  return has_derivatives(context) ? compute_in_float(context, call)
                                  : context.builder.null_constant(call.result_type());
}

// OpenGL drivers have GL_AMD_shader_trinary_minmax on any hardware, and few Vulkan devices do.
Value expand_trinary(Context& context, const BuiltinCall& call, Value type, ir::Operands operands) {
  using enum spirv::Std450;
  using Trinary = spirv::AmdTrinaryMinmax;
  // The instructions come in threes: for floats, for unsigned integers and for signed ones.
  constexpr spirv::Std450 kMins[] = {NMin, UMin, SMin};
  constexpr spirv::Std450 kMaxes[] = {NMax, UMax, SMax};
  const uint32_t kind = (call.opcode() - static_cast<uint32_t>(Trinary::FMin3AMD)) % 3;
  const auto of = [&](spirv::Std450 instruction, ir::Operand left, ir::Operand right) {
    return context.builder.ext_inst(spirv::InstructionSet::Std450,
                                    static_cast<uint32_t>(instruction), type, {left, right});
  };
  if (call.opcode() < static_cast<uint32_t>(Trinary::FMid3AMD)) {
    const bool is_min = call.opcode() < static_cast<uint32_t>(Trinary::FMax3AMD);
    const spirv::Std450 pick = is_min ? kMins[kind] : kMaxes[kind];
    return of(pick, of(pick, operands[0], operands[1]), operands[2]);
  }
  const Value lower = of(kMins[kind], operands[0], operands[1]);
  const Value higher = of(kMaxes[kind], operands[0], operands[1]);
  return of(kMaxes[kind], lower, of(kMins[kind], higher, operands[2]));
}

}  // namespace

Value emit_action(Context& context, const BuiltinCall& call, Value type, ir::Operands operands) {
  const glsl::Action& action = call.action();
  if (action.kind != ActionKind::Extended && action.kind != ActionKind::BitExtended) {
    const bool has_result = context.module.op(type) != Op::TypeVoid;
    return call.emit(static_cast<Op>(call.opcode()), has_result ? type : Value{}, operands);
  }
  uint32_t instruction = call.opcode();
  if (action.set == spirv::InstructionSet::Std450 && prefers_numbers(context.options)) {
    instruction =
        static_cast<uint32_t>(glsl::preferring_numbers(static_cast<spirv::Std450>(instruction)));
  }
  const FlagScope flags(context, call.flags());
  if (action.set == spirv::InstructionSet::AmdTrinaryMinmax &&
      is_for_opengl(context.options.dialect)) {
    return expand_trinary(context, call, type, operands);
  }
  return context.builder.ext_inst(action.set, instruction, type, operands);
}

Value lower_instruction(Context& context, const BuiltinCall& call) {
  const glsl::Action& action = call.action();
  if (action.rule == glsl::CallRule::Derivative) {
    return differentiate(context, call);
  }
  if (action.kind == ActionKind::ThroughFloat) {
    return compute_in_float(context, call);
  }
  Operands operands;
  SmallVector<size_t, 2> outputs;
  for (const FixedOperand operand : action.leading) {
    append_fixed(context, operand, operands);
  }
  for (size_t position = 0; position < call.size(); ++position) {
    const size_t index = action.argument_at(position);
    if (call.role(index) == Role::Out) {
      outputs.push_back(index);
    } else {
      operands.push_back(operand_for(context, call, index));
    }
  }
  append_fixed(context, action.trailing, operands);
  if (!outputs.empty()) {
    return emit_with_outputs(context, call, operands, outputs);
  }
  if (call.size() > 0 && call.role(0) == Role::Interpolant) {
    return interpolate(context, call, operands);
  }
  return emit_action(context, call, call.result_type(), operands);
}

Value lower_per_part(Context& context, const BuiltinCall& call) {
  const Value type = call.result_type();
  if (call.type(0).is(glsl::TypeKind::Scalar)) {
    return lower_instruction(context, call);
  }
  const size_t split_arguments = call.action().kind == ActionKind::PerColumn ? call.size() : 1;
  const FlagScope flags(context, call.flags() - ir::Flag::NoContraction);
  SmallVector<Value, 4> parts;
  for (uint32_t part = 0; part < ir::part_count(context.module, type).value_or(0); ++part) {
    Operands operands;
    for (size_t index = 0; index < call.size(); ++index) {
      const Value value = call.value(index);
      operands.push_back(index < split_arguments ? extract(context, value, part) : value);
    }
    parts.push_back(emit_action(context, call, ir::element_type(context.module, type), operands));
  }
  return compose(context, type, parts);
}

}  // namespace gliss::lower
