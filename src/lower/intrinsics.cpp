#include "lower/intrinsics.h"

#include <algorithm>

#include "lower/constants.h"
#include "lower/expressions.h"
#include "lower/functions.h"
#include "lower/types.h"

namespace gliss::lower {
namespace {

using glsl::Qualifier;
using IntrinsicOperands = SmallVector<ir::IntrinsicOperand>;

void append_literal(const Context& context, ExprId constant, IntrinsicOperands& operands) {
  for (const ir::Operand word : literal_words(context, constant)) {
    operands.push_back({word, false});
  }
}

// These have no values, so an instruction can only take a pointer to one.
bool is_only_pointed_at(const glsl::Type& type) {
  return type.is_ray_object() || type.is(glsl::TypeKind::AtomicCounter);
}

}  // namespace

SmallVector<ir::Operand> literal_words(const Context& context, ExprId constant) {
  const glsl::Expr& expr = context.shader[constant];
  SmallVector<ir::Operand> words;
  if (expr.kind == glsl::ExprKind::String) {
    const std::string_view text = context.shader.names[expr.text()];
    words.resize(text.size() / sizeof(ir::Operand) + 1);
    std::copy(text.begin(), text.end(), reinterpret_cast<char*>(words.data()));
    return words;
  }
  for (const eval::Lane lane : context.shader.lanes(constant)) {
    words.push_back(ir::literal(lane));
    if (bit_width(context.types[expr.type].scalar) == 64) {
      words.push_back(ir::literal(lane >> 32U));
    }
  }
  return words;
}

Value lower_spirv_type(Context& context, const glsl::SpirvType& type) {
  IntrinsicOperands operands;
  for (const glsl::SpirvType::Operand& operand : type.operands) {
    if (!operand.constant) {
      operands.push_back({lower_type(context, operand.type)});
    } else if (operand.by_id) {
      operands.push_back({lower_constant(context, operand.constant)});
    } else {
      append_literal(context, operand.constant, operands);
    }
  }
  return context.builder.intrinsic_type(type.opcode, operands);
}

Value lower_spirv_instruction(Context& context, ExprId call) {
  const glsl::Shader& shader = context.shader;
  const glsl::FunctionId callee = shader[call].function();
  const glsl::SpirvInstruction instruction = *shader[callee].instruction;
  const std::span<const glsl::VariableId> parameters = shader.parameters(callee);
  const std::span<const ExprId> arguments = shader.operands(call);

  IntrinsicOperands operands;
  if (instruction.set) {
    operands.push_back({context.module.import(shader.names[instruction.set])});
    operands.push_back({ir::literal(instruction.opcode), false});
  }
  OutArguments out_arguments;
  for (size_t index = 0; index < arguments.size(); ++index) {
    const ExprId argument = arguments[index];
    const glsl::Variable& parameter =
        shader[index < parameters.size() ? parameters[index] : glsl::VariableId{}];
    if (parameter.qualifiers.has(Qualifier::SpirvLiteral)) {
      append_literal(context, argument, operands);
    } else if (parameter.qualifiers.has(Qualifier::SpirvByReference) ||
               is_only_pointed_at(shader.type_of(argument))) {
      operands.push_back({pointer_to(context, lower_lvalue(context, argument))});
    } else if (parameter.qualifiers.has(Qualifier::CopyOut)) {
      operands.push_back({out_arguments.pass(context, argument, parameter)});
    } else {
      operands.push_back({lower_value(context, argument)});
    }
  }

  const bool has_result = instruction.set || !shader.type_of(call).is(glsl::TypeKind::Void);
  const uint32_t opcode = instruction.set ? static_cast<uint32_t>(Op::ExtInst) : instruction.opcode;
  const Value result =
      context.builder.intrinsic(opcode, has_result ? type_of(context, call) : Value{}, operands);
  out_arguments.copy_out(context);
  return result;
}

}  // namespace gliss::lower
