#include "text/glsl/expressions.h"

#include <utility>
#include <vector>

#include "ir/operands.h"
#include "ir/types.h"
#include "text/common/memory_use.h"
#include "text/common/mentions.h"
#include "text/glsl/constants.h"
#include "text/glsl/helpers.h"
#include "text/glsl/types.h"

namespace gliss::text::gl {
namespace {

// The scalar that GLSL gives to what the pointer points at.
std::optional<ScalarType> declared_scalar(Context& context, Value pointer) {
  const Spelling* spelling = context.spellings.find(root_of(context.module, pointer));
  return spelling != nullptr ? spelling->declared_scalar : std::nullopt;
}

Expression load(Context& context, const ir::Load& load) {
  Expression value = pointer_expression(context, load.pointer());
  const std::optional<ScalarType> scalar = declared_scalar(context, load.pointer());
  return scalar ? to_type(context, std::move(value), *scalar, load.result_type()) : value;
}

Expression extraction(Context& context, const ir::CompositeExtract& extract) {
  Expression value = operand(context, extract.composite());
  Value type = context.module.type_of(extract.composite());
  for (const ir::Operand index : extract.path()) {
    value = part_of(context, std::move(value), type,
                    context.builder.int_constant(static_cast<int32_t>(index.index)));
  }
  return value;
}

Expression shuffle(Context& context, Value instruction) {
  const ir::Module& module = context.module;
  const auto text_of = [&](const SwizzleRun& run) {
    Expression vector = operand(context, run.vector);
    return is_whole(module, run) ? std::move(vector) : swizzle(std::move(vector), run.components);
  };
  if (const std::optional<SwizzleRun> run = only_run(module, instruction)) {
    return text_of(*run);
  }
  std::vector<Expression> runs;
  for_each_run(module, instruction, [&](const SwizzleRun& run) { runs.push_back(text_of(run)); });
  return call(type_name(context, module.type_of(instruction)), runs);
}

std::vector<Expression> operands_of(Context& context, std::span<const Value> values) {
  std::vector<Expression> parts;
  parts.reserve(values.size());
  for (const Value value : values) {
    parts.push_back(operand(context, value));
  }
  return parts;
}

Expression construction(Context& context, Value instruction) {
  const ir::Module& module = context.module;
  const Value type = module.type_of(instruction);
  const std::span<const Value> parts = module[instruction].operands();
  const bool replicates = module.op(instruction) == Op::CompositeConstructReplicateEXT;
  if (is_splat(module, instruction) || (replicates && module.op(type) == Op::TypeVector)) {
    return call(type_name(context, type), {operand(context, parts[0])});
  }
  if (replicates) {
    const uint32_t count = ir::part_count(module, type).value_or(UINT32_MAX);
    if (count > UINT16_MAX) {
      context.refuse("so many copies of a value");
    }
    return construct(context, type, std::vector(count, operand(context, parts[0])));
  }
  return construct(context, type, operands_of(context, parts));
}

bool is_splat_of(const ir::Module& module, Value value, uint64_t bits) {
  return ir::splat_bits(module, value) == bits;
}

Expression selection(Context& context, const ir::Select& select) {
  const ir::Module& module = context.module;
  const Value type = select.result_type();
  const std::optional<ScalarType> scalar = ir::scalar_type_of(module, type);
  const bool is_componentwise = module.op(module.type_of(select.condition())) == Op::TypeVector;
  const Expression condition = operand(context, select.condition());

  // This is how SPIR-V converts a bool.
  constexpr uint64_t kFloatOne = 0x3f800000;
  if (scalar && (is_componentwise || !ir::element_type(module, type)) &&
      is_splat_of(module, select.if_false(), 0) && scalar != ScalarType::Double &&
      is_splat_of(module, select.if_true(), scalar == ScalarType::Float ? kFloatOne : 1)) {
    return call(type_name(context, type), {condition});
  }
  const Expression if_true = operand(context, select.if_true());
  const Expression if_false = operand(context, select.if_false());
  if (!is_componentwise) {
    // WebGL forbids the operator on arrays, and on structs that hold them.
    return scalar ? conditional(condition, if_true, if_false)
                  : call_helper(context, "choose", {type}, {condition, if_true, if_false});
  }
  if (is_float(*scalar) || (context.has(Feature::IntegerMix) && bit_width(*scalar) == 32)) {
    return call("mix", {if_false, if_true, condition});
  }
  return call_helper(context, scalar == ScalarType::Bool ? "mix_bools" : "mix_integers", {type},
                     {if_false, if_true, condition});
}

Expression array_length(Context& context, const ir::ArrayLength& length) {
  const Value block = ir::stored_type(context.module, length.pointer());
  const Expression array = member(pointer_expression(context, length.pointer()),
                                  member_name(context, block, length.member()));
  return to_type(context, member(array, "length()"), ScalarType::Int, length.result_type());
}

Expression stream_call(Context& context, std::string_view function, Value stream) {
  context.require(Feature::Streams);
  return call(function, {with_sign(context, stream, true)});
}

std::optional<Expression> own_expression(Context& context, Value value) {
  const ir::Instruction& instruction = context.module[value];
  switch (instruction.op) {
    case Op::Load:
      return load(context, ir::Load(instruction));
    case Op::Store:
      return assignment(context, value);
    case Op::AccessChain:
    case Op::InBoundsAccessChain:
      return pointer_expression(context, value);
    case Op::CopyObject:
    case Op::Image:
    case Op::ExpectKHR:
      return operand(context, ir::Unary(instruction).operand());
    case Op::CopyLogical: {
      const Value source = ir::Unary(instruction).operand();
      return convert_layout(context, operand(context, source), context.module.type_of(source),
                            instruction.type);
    }
    case Op::CompositeExtract:
      return extraction(context, ir::CompositeExtract(instruction));
    case Op::VectorExtractDynamic: {
      const ir::DynamicComponent component(instruction);
      Value type = context.module.type_of(component.vector());
      return part_of(context, operand(context, component.vector()), type, component.index());
    }
    case Op::VectorShuffle:
      return shuffle(context, value);
    case Op::CompositeConstruct:
    case Op::CompositeConstructReplicateEXT:
      return construction(context, value);
    case Op::Select:
      return selection(context, ir::Select(instruction));
    case Op::ArrayLength:
      return array_length(context, ir::ArrayLength(instruction));
    case Op::FunctionCall: {
      const ir::Call view(instruction);
      return call(operand(context, view.callee()).text, operands_of(context, view.arguments()));
    }
    case Op::EmitVertex:
      return call("EmitVertex", {});
    case Op::EndPrimitive:
      return call("EndPrimitive", {});
    case Op::EmitStreamVertex:
      return stream_call(context, "EmitStreamVertex", ir::Unary(instruction).operand());
    case Op::EndStreamPrimitive:
      return stream_call(context, "EndStreamPrimitive", ir::Unary(instruction).operand());
    default:
      return std::nullopt;
  }
}

// `a = a + b` as `a += b`, and `i = i + 1` as `i++`.
std::optional<Expression> compound_assignment(Context& context, const Expression& target,
                                              Value value) {
  const ir::Module& module = context.module;
  if (!context.code.is_inline(value) || module[value].operand_count() != 2 ||
      spirv::shape(module.op(value)).leading_ids != spirv::kAllIds) {
    return std::nullopt;
  }
  const ir::Binary operation(module, value);
  const Op left = module.op(operation.left());
  const bool may_be_target = context.code.is_inline(operation.left()) &&
                             (left == Op::Load || left == Op::VectorShuffle) &&
                             module.type_of(operation.left()) == operation.result_type();
  if (!may_be_target || operand(context, operation.left()).text != target.text) {
    return std::nullopt;
  }
  const std::optional<CompoundAssignment> compound = as_compound_assignment(context, value);
  if (!compound) {
    return std::nullopt;
  }
  const bool steps = (compound->symbol == "+" || compound->symbol == "-") &&
                     (compound->right.text == "1" || compound->right.text == "1u");
  return Expression{steps ? join(target.text, compound->symbol, compound->symbol)
                          : join(target.text, ' ', compound->symbol, "= ", compound->right.text)};
}

}  // namespace

Expression operand(Context& context, Value value) {
  if (context.code.is_inline(value)) {
    return context.recursion.descend([&] { return expression(context, value); });
  }
  if (is_constant(context.module, value)) {
    return constant(context, value);
  }
  const Spelling* spelling = context.spellings.find(value);
  if (spelling == nullptr) {
    refuse_instruction(context, value);
  }
  return spelling->name;
}

Expression expression(Context& context, Value instruction) {
  context.look_at(instruction);
  const Value type = context.module.type_of(instruction);
  // An inline value's type may appear nowhere else in the text.
  if (ir::scalar_type_of(context.module, type)) {
    type_name(context, type);
  }
  for (const auto write :
       {own_expression, operator_expression, function_expression, image_expression}) {
    if (std::optional<Expression> text = write(context, instruction)) {
      return std::move(*text);
    }
  }
  if (spirv::shape(context.module.op(instruction)).op_class == spirv::OpClass::Atomic) {
    return atomic_expression(context, instruction);
  }
  refuse_instruction(context, instruction);
}

Expression assignment(Context& context, Value store) {
  const ir::Store view(context.module, store);
  check_write(context, view.pointer());
  const Expression target = pointer_expression(context, view.pointer());
  if (const std::optional<ScalarType> scalar = declared_scalar(context, view.pointer())) {
    return {join(target.text, " = ", as_scalar(context, view.object(), *scalar).text)};
  }
  if (std::optional<Expression> compound = compound_assignment(context, target, view.object())) {
    return std::move(*compound);
  }
  return {join(target.text, " = ", operand(context, view.object()).text)};
}

ScalarType scalar_of(Context& context, Value value) {
  const Value type = context.module.type_of(value);
  const std::optional<ScalarType> scalar = ir::scalar_type_of(context.module, type);
  if (!scalar) {
    // That names the type, if GLSL lacks it.
    type_name(context, type);
    context.refuse("an operation on this type");
  }
  return *scalar;
}

Expression with_sign(Context& context, Value value, bool is_signed) {
  const ScalarType scalar = scalar_of(context, value);
  return as_scalar(context, value,
                   is_integer(scalar) ? integer_type(bit_width(scalar), is_signed) : scalar);
}

Expression as_scalar(Context& context, Value value, ScalarType scalar) {
  const ir::Module& module = context.module;
  const ScalarType own = scalar_of(context, value);
  if (own == scalar) {
    return operand(context, value);
  }
  const uint32_t count = ir::component_count(module, module.type_of(value));
  if (is_integer(own) && is_integer(scalar) && bit_width(own) == bit_width(scalar)) {
    if (const std::optional<uint64_t> bits = ir::splat_bits(module, value)) {
      const Value type = context.builder.vector_type(scalar, count);
      return constant(context, ir::splat_constant(context.builder, type, *bits));
    }
    const bool is_cast = context.code.is_inline(value) && module.op(value) == Op::Bitcast;
    if (is_cast && scalar_of(context, ir::Unary(module, value).operand()) == scalar) {
      return operand(context, ir::Unary(module, value).operand());
    }
  }
  return call(vector_name(context, scalar, count), {operand(context, value)});
}

Expression to_type(Context& context, Expression value, ScalarType scalar, Value type) {
  if (ir::scalar_type_of(context.module, type).value_or(scalar) == scalar) {
    return value;
  }
  return call(type_name(context, type), {value});
}

void refuse_instruction(Context& context, Value instruction) {
  const ir::Module& module = context.module;
  const Op op = module.op(instruction);
  context.look_at(instruction);
  if (ir::is_ext_inst(op)) {
    const ir::ExtInst view(module, instruction);
    const std::optional<spirv::InstructionSet> set = module.instruction_set(view.import());
    const spirv::Entry* entry = set ? spirv::find_instruction(*set, view.number()) : nullptr;
    context.refuse(entry != nullptr ? format("the instruction '{}'", entry->name())
                                    : "an extended instruction of an unknown set");
  }
  const std::string_view name = spirv::name(op);
  if (name.starts_with("OpGroup") || name.starts_with("OpSubgroup")) {
    context.refuse(format("subgroup operations, such as '{}'", name));
  }
  context.refuse(name.empty() ? "SPIR-V intrinsics" : format("the instruction '{}'", name));
}

}  // namespace gliss::text::gl
