#include "text/glsl/constants.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "ir/types.h"
#include "text/common/literals.h"
#include "text/common/mentions.h"
#include "text/glsl/expressions.h"
#include "text/glsl/types.h"

namespace gliss::text::gl {
namespace {

// Of an array whose elements are all the same, which SPIR-V says in one instruction.
constexpr uint32_t kMostRepeatedElements = 1 << 16;

Expression hexadecimal(uint64_t word) { return {format("{:#x}u", static_cast<uint32_t>(word))}; }

// The least number has no literal, since a literal has no sign.
template <typename Integer>
Expression signed_literal(Integer value, std::string_view suffix) {
  if (value == std::numeric_limits<Integer>::min()) {
    return {format("{}{} - 1{}", value + 1, suffix, suffix), Precedence::Additive};
  }
  return number(std::to_string(value).append(suffix));
}

Expression scalar_literal(ScalarType scalar, uint64_t bits) {
  switch (scalar) {
    case ScalarType::Bool:
      return {bits != 0 ? "true" : "false"};
    case ScalarType::Int:
      return signed_literal(static_cast<int32_t>(bits), "");
    case ScalarType::Int64:
      return signed_literal(static_cast<int64_t>(bits), "l");
    case ScalarType::Uint:
      // Masks read better so.
      return bits > UINT16_MAX && bits % 1000 != 0 ? hexadecimal(bits)
                                                   : Expression{std::to_string(bits) + 'u'};
    case ScalarType::Uint64:
      return {std::to_string(bits) + "ul"};
    case ScalarType::Float: {
      const auto value = std::bit_cast<float>(static_cast<uint32_t>(bits));
      return std::isfinite(value) ? number(float_literal(value))
                                  : call("uintBitsToFloat", {hexadecimal(bits)});
    }
    default: {
      const auto value = std::bit_cast<double>(bits);
      return std::isfinite(value)
                 ? number(float_literal(value) + "lf")
                 : call("packDouble2x32",
                        {call("uvec2", {hexadecimal(bits), hexadecimal(bits >> 32)})});
    }
  }
}

Expression default_literal(Context& context, Value value) {
  const Value type = context.module.type_of(value);
  // That refuses the scalars that GLSL lacks.
  type_name(context, type);
  return scalar_literal(*ir::scalar_type_of(context.module, type),
                        ir::default_bits(context.module, value).value_or(0));
}

Expression repeated(Context& context, Value type, Value part) {
  const ir::Module& module = context.module;
  if (module.op(type) == Op::TypeVector) {
    return call(type_name(context, type), {constant(context, part)});
  }
  const uint32_t count = ir::part_count(module, type).value_or(UINT32_MAX);
  if (count > kMostRepeatedElements) {
    context.refuse(
        format("a constant array of more than {} equal elements", kMostRepeatedElements));
  }
  return construct(context, type, std::vector(count, constant(context, part)));
}

Expression zero_in_place(Context& context, Value type) {
  const ir::Module& module = context.module;
  const std::string& name = type_name(context, type);
  if (const std::optional<ScalarType> scalar = ir::scalar_type_of(module, type)) {
    const Expression each = scalar_literal(*scalar, 0);
    return ir::element_type(module, type) ? call(name, {each}) : each;
  }
  if (ir::is_array(module, type)) {
    return repeated(context, type, context.builder.null_constant(ir::element_type(module, type)));
  }
  if (module.op(type) != Op::TypeStruct) {
    context.refuse("an image or a sampler without a value");
  }
  std::vector<Expression> parts;
  for (const Value member : ir::StructType(module, type).members()) {
    parts.push_back(zero(context, member));
  }
  return construct(context, type, std::move(parts));
}

// A longer part of a constant gets a name, or the text could double with each level of its type.
bool is_short(const ir::Module& module, Value part) {
  constexpr uint32_t kMostShortParts = 16;
  const auto is_basic = [&](Value inner) {
    return ir::scalar_type_of(module, module.type_of(inner)).has_value();
  };
  return module.op(part) == Op::ConstantComposite &&
         module[part].operand_count() <= kMostShortParts &&
         std::ranges::all_of(module[part].operands(), is_basic);
}

Expression specialized(Context& context, Value value) {
  ir::Module& module = context.module;
  if (module.op(value) != Op::SpecConstantOp) {
    return module.has_decoration(value, spirv::Decoration::SpecId)
               ? call(type_name(context, module.type_of(value)), {{macro_of(context, value)}})
               : default_literal(context, value);
  }
  const ir::Instruction operation = module[value].specialized_operation();
  return expression(context, module.create(operation.op, operation.type, operation.operands()));
}

Expression declare_constant(Context& context, Value value) {
  const ir::Module& module = context.module;
  const Expression initializer =
      context.recursion.descend([&] { return constant_in_place(context, value); });
  const bool is_zero = module.op(value) == Op::ConstantNull || module.op(value) == Op::Undef;
  const std::string& name =
      context.name_global(value, module.name(value), is_zero ? "zero" : "constant");
  context.declarations.line("const ", declarator(context, module.type_of(value), name), " = ",
                            initializer.text, ';');
  return {name};
}

}  // namespace

Expression constant(Context& context, Value value) {
  const ir::Module& module = context.module;
  const bool is_aggregate = !ir::scalar_type_of(module, module.type_of(value));
  if (!is_aggregate && !ir::is_spec_constant(module.op(value))) {
    return constant_in_place(context, value);
  }
  const Spelling* known = context.spellings.find(value);
  return known != nullptr ? known->name : declare_constant(context, value);
}

Expression constant_in_place(Context& context, Value value) {
  const ir::Module& module = context.module;
  const ir::Instruction& instruction = module[value];
  switch (instruction.op) {
    case Op::Constant:
    case Op::ConstantTrue:
    case Op::ConstantFalse:
      return default_literal(context, value);
    case Op::ConstantNull:
    case Op::Undef:
      return zero_in_place(context, instruction.type);
    case Op::ConstantCompositeReplicateEXT:
    case Op::SpecConstantCompositeReplicateEXT:
      return repeated(context, instruction.type, ir::Replicate(instruction).part());
    case Op::ConstantComposite:
    case Op::SpecConstantComposite: {
      if (is_splat(module, value)) {
        return repeated(context, instruction.type, instruction.operand(0));
      }
      std::vector<Expression> parts;
      for (const Value part : instruction.operands()) {
        parts.push_back(is_short(module, part) ? constant_in_place(context, part)
                                               : constant(context, part));
      }
      return construct(context, instruction.type, std::move(parts));
    }
    case Op::SpecConstant:
    case Op::SpecConstantTrue:
    case Op::SpecConstantFalse:
    case Op::SpecConstantOp:
      return specialized(context, value);
    default:
      refuse_instruction(context, value);
  }
}

Expression zero(Context& context, Value type) {
  return constant(context, context.builder.null_constant(type));
}

Expression construct(Context& context, Value type, std::vector<Expression> parts) {
  const std::string& name = type_name(context, type);
  if (wraps_elements(context, type)) {
    const std::string wrapper = wrapper_name(context, ir::element_type(context.module, type));
    for (Expression& part : parts) {
      part = call(wrapper, {part});
    }
  } else if (context.module.op(type) == Op::TypeStruct) {
    const std::vector<Padding>& paddings = context.paddings[type.index];
    for (size_t index = paddings.size(); index-- > 0;) {
      const Padding padding = paddings[index];
      parts.insert(parts.begin() + padding.before, zero(context, padding_type(context, padding)));
    }
  }
  return call(name, parts);
}

bool is_constant_expression_of_glsl(const ir::Module& module, Value spec_op) {
  const ir::Instruction operation = module[spec_op].specialized_operation();
  if (operation.op == Op::Select) {
    return module.op(module.type_of(ir::Select(operation).condition())) == Op::TypeBool &&
           ir::scalar_type_of(module, operation.type);
  }
  // These need a statement or a helper function.
  return operation.op != Op::CompositeInsert && operation.op != Op::SRem &&
         operation.op != Op::FRem && operation.op != Op::QuantizeToF16;
}

std::string macro_of(Context& context, Value spec_constant) {
  const uint32_t id = *context.module.decoration_value(spec_constant, spirv::Decoration::SpecId);
  const auto first_of_id = context.macros.lower_bound({id, ""});
  const bool is_first = first_of_id == context.macros.end() || first_of_id->first.first != id;
  std::string& macro = context.macros[{id, default_literal(context, spec_constant).text}];
  if (macro.empty()) {
    // Constants may share an id and differ in their defaults.
    macro = is_first ? format("GLISS_CONSTANT_{}", id)
                     : format("GLISS_CONSTANT_{}_{}", id, context.macros.size());
  }
  if (is_first) {
    context.translation.mapping.constants.push_back({id, macro});
  }
  return macro;
}

std::string macro_definitions(const Context& context) {
  Writer twins;
  Writer firsts;
  for (const auto& [key, macro] : context.macros) {
    const std::string chosen = format("GLISS_CONSTANT_{}", key.first);
    Writer& out = macro == chosen ? firsts : twins;
    out.line("#ifndef ", chosen);
    out.line("#define ", macro, ' ', key.second);
    if (macro != chosen) {
      out.line("#else");
      out.line("#define ", macro, ' ', chosen);
    }
    out.line("#endif");
  }
  for (const TextConstant& each : context.translation.mapping.constants) {
    if (each.is_fixed) {
      firsts.line(format("#ifdef GLISS_CONSTANT_{}", each.id));
      firsts.line("#error This constant was fixed when the shader was translated");
      firsts.line("#endif");
    }
  }
  return twins.text() + firsts.text();
}

}  // namespace gliss::text::gl
