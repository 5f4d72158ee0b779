#include "lower/builtins/call.h"

#include <algorithm>

#include "lower/expressions.h"
#include "lower/types.h"

namespace gliss::lower {

using glsl::Role;

BuiltinCall::BuiltinCall(Context& context, ExprId expr)
    : context_(context),
      expr_(expr),
      function_(glsl::builtin_function(context.shader[expr].payload)),
      exprs_(context.shader.operands(expr)) {
  if (action().kind == glsl::ActionKind::Image) {
    image_signature_ = glsl::image_signature(action().image, type(0), type(size() > 1 ? 1 : 0));
  }
  for (size_t index = 0; index < size(); ++index) {
    if (needs_lvalue(index)) {
      const LValue argument = lower_lvalue(context, exprs_[index]);
      arguments_.push_back({.lvalue = context.lvalues.add(argument)});
    } else {
      arguments_.push_back({.value = lower_value(context, exprs_[index])});
    }
  }
}

bool BuiltinCall::needs_lvalue(size_t index) const {
  if (type(index).has(glsl::Trait::Opaque)) {
    return !type(index).is(glsl::TypeKind::String);
  }
  if (action().kind == glsl::ActionKind::Image) {
    const glsl::ImageArgument meaning = image_signature_.parameters[index - 1].meaning;
    return meaning == glsl::ImageArgument::TexelOut || meaning == glsl::ImageArgument::FootprintOut;
  }
  return role(index) == Role::Out || role(index) == Role::InOut || glsl::names_memory(role(index));
}

Role BuiltinCall::role(size_t index) const {
  return glsl::argument_role(function_.signature, index, type(0));
}

uint32_t BuiltinCall::number(size_t index) const {
  return static_cast<uint32_t>(context_.shader.lanes(exprs_[index])[0]);
}

Value BuiltinCall::value(size_t index) const {
  const Argument argument = arguments_[index];
  return argument.lvalue ? load(context_, lvalue(index)) : argument.value;
}

void BuiltinCall::write(size_t index, Value value) const {
  store_converted(context_, lvalue(index), value, context_.shader[exprs_[index]].type);
}

Value BuiltinCall::value_type(size_t index) const { return type_of(context_, exprs_[index]); }

Value BuiltinCall::result_type() const { return type_of(context_, expr_); }

// A result that is declared lowp or mediump may still need all the precision of its operands.
ir::InstructionFlags BuiltinCall::flags() const {
  const glsl::ResultPrecision precision = function_.signature.precision;
  ir::InstructionFlags flags = flags_of(context_, expr_);
  if (!action().is_pure) {
    flags.remove(ir::Flag::NoContraction);
  }
  const bool is_declared_low =
      precision == glsl::ResultPrecision::Low || precision == glsl::ResultPrecision::Medium;
  return is_declared_low ? flags - ir::Flag::RelaxedPrecision : flags;
}

uint16_t BuiltinCall::opcode() const {
  return action().opcode(exprs_.empty() ? ScalarType::Uint : type(0).scalar);
}

Value BuiltinCall::emit(Op op, Value type, ir::Operands operands) const {
  const FlagScope scope(context_, flags());
  return context_.builder.emit(op, type, operands);
}

bool has_derivatives(const Context& context) {
  const auto groups_derivatives = [](const glsl::DecorationOrMode& mode) {
    return mode.code == static_cast<uint32_t>(spirv::ExecutionMode::DerivativeGroupQuadsKHR) ||
           mode.code == static_cast<uint32_t>(spirv::ExecutionMode::DerivativeGroupLinearKHR);
  };
  return context.stage() == Stage::Fragment ||
         std::any_of(context.shader.modes.begin(), context.shader.modes.end(), groups_derivatives);
}

Value result_struct(Context& context, ir::Operands members) {
  for (const Value known : context.result_structs) {
    if (std::ranges::equal(context.module[known].operands(), members)) {
      return known;
    }
  }
  context.result_structs.push_back(context.builder.struct_type(members));
  return context.result_structs.back();
}

}  // namespace gliss::lower
