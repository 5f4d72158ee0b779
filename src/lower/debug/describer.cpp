#include "lower/debug/describer.h"

#include <algorithm>

#include "lower/debug/command_record.h"
#include "lower/debug/source_info.h"

namespace gliss::lower {
namespace {

using Instruction = spirv::DebugInfo;
using spirv::DebugInfoFlags;

}  // namespace

ir::SourcePosition Describer::position_of(const Position& position) {
  return {.file = unit_.source_of(position),
          // `#line 0` is valid GLSL, but these lines count from 1.
          .line = std::max(position.line, 1U),
          .scope = scopes_.empty() ? Value{} : scopes_.back()};
}

void Describer::emit(Instruction instruction, ir::Operands operands) {
  const FlagScope no_flags(context_, ir::InstructionFlags{});
  context_.builder.ext_inst(spirv::InstructionSet::DebugInfo, static_cast<uint32_t>(instruction),
                            context_.builder.void_type(), operands);
}

Value Describer::function_type(glsl::FunctionId id) {
  const glsl::Shader& shader = context_.shader;
  SmallVector<Value> operands = {unit_.number(DebugInfoFlags::FlagIsPublic),
                                 types_.describe(shader[id].result)};
  for (const glsl::VariableId parameter : shader.parameters(id)) {
    operands.push_back(types_.describe(shader[parameter].type));
  }
  return context_.builder.debug_info(Instruction::DebugTypeFunction, operands);
}

void Describer::begin_function(glsl::FunctionId id, Value value) {
  ir::Builder& builder = context_.builder;
  ir::Module& module = context_.module;
  const glsl::Function& function = context_.shader[id];
  const DebugSite site = unit_.site_of(function.span);
  const Value name = unit_.name(function.name);
  const Value scope = builder.debug_info(
      Instruction::DebugFunction,
      {name, function_type(id), site.source, site.line, site.column, unit_.scope(), name,
       unit_.number(DebugInfoFlags::FlagIsPublic | DebugInfoFlags::FlagIsDefinition),
       unit_.site_of(context_.shader[function.body].span).line});
  scopes_ = {scope};
  set_line(context_, function.span);
  emit(Instruction::DebugFunctionDefinition, {scope, value});
  if (id == context_.shader.entry_point) {
    module.append({}, builder.debug_info(Instruction::DebugEntryPoint,
                                         {scope, unit_.scope(), module.string("gliss"),
                                          module.string(recorded_arguments(context_.options))}));
  }
}

void Describer::open_block(Span span) {
  const DebugSite site = unit_.site_of(span);
  scopes_.push_back(context_.builder.debug_info(
      Instruction::DebugLexicalBlock, {site.source, site.line, site.column, scopes_.back()}));
}

void Describer::describe_global(glsl::VariableId id, Value value) {
  const Op op = context_.module.op(value);
  if (op == Op::ConstantCompositeReplicateEXT || op == Op::SpecConstantCompositeReplicateEXT) {
    // The validator does not take these for constants here.
    return;
  }
  const glsl::Variable& variable = context_.shader[id];
  const DebugSite site = unit_.site_of(variable.span);
  const Value name = unit_.name(variable.name);
  context_.module.append(
      {}, context_.builder.debug_info(
              Instruction::DebugGlobalVariable,
              {name, types_.describe(variable.type), site.source, site.line, site.column,
               unit_.scope(), name, value, unit_.number(DebugInfoFlags::FlagIsDefinition)}));
}

void Describer::describe_local(glsl::VariableId id, const LValue& lvalue,
                               uint32_t parameter_number) {
  const glsl::Variable& variable = context_.shader[id];
  const DebugSite site = unit_.site_of(variable.span);
  SmallVector<Value> operands = {unit_.name(variable.name),
                                 types_.describe(variable.type),
                                 site.source,
                                 site.line,
                                 site.column,
                                 scopes_.back(),
                                 unit_.number(DebugInfoFlags::FlagIsLocal)};
  if (parameter_number != 0) {
    operands.push_back(unit_.number(parameter_number));
  }
  const Value description = context_.builder.debug_info(Instruction::DebugLocalVariable, operands);
  if (!empty_expression_) {
    empty_expression_ = context_.builder.debug_info(Instruction::DebugExpression, {});
  }
  emit(lvalue.is_in_memory() ? Instruction::DebugDeclare : Instruction::DebugValue,
       {description, lvalue.base, empty_expression_});
}

bool is_constant_described(const Context& context, const glsl::Variable& variable) {
  const glsl::Type& type = context.types[variable.type];
  return variable.uses.has(glsl::Use::Named) && type.is_basic() && type.length.value <= 4 &&
         !type.length.specialized && bit_width(type.scalar) == 32;
}

}  // namespace gliss::lower
