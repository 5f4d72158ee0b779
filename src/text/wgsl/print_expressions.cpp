// Values and pointers.
#include <utility>

#include "base/format.h"
#include "ir/access.h"
#include "ir/operands.h"
#include "text/common/mentions.h"
#include "text/wgsl/printer.h"

namespace gliss::text::wgsl {
namespace {

// SPIR-V's name for it, with the set or the scan where the opcode alone says too little.
std::string describe_operation(const ir::Module& module, Value value) {
  const ir::Instruction& instruction = module[value];
  if (instruction.op == ir::kIntrinsic) {
    return "an instruction of GL_EXT_spirv_intrinsics";
  }
  if (instruction.op != Op::ExtInst) {
    const bool is_subgroup = spirv::shape(instruction.op).op_class == spirv::OpClass::NonUniform;
    return format("{}{}", is_subgroup ? "this use of " : "", spirv::name(instruction.op));
  }
  const ir::ExtInst extended(instruction);
  const std::optional<spirv::InstructionSet> set = module.instruction_set(extended.import());
  const spirv::Entry* entry = set ? spirv::find_instruction(*set, extended.number()) : nullptr;
  return entry != nullptr ? std::string(entry->name())
                          : "an extended instruction that gliss does not know";
}

}  // namespace

Expression invoke(std::string_view function, std::vector<Expression> arguments) {
  for (size_t index = 0; index + 1 < arguments.size(); ++index) {
    std::string& text = arguments[index].text;
    if (arguments[index].precedence <= Precedence::Comparison &&
        text.find(" < ") != std::string::npos) {
      text = '(' + text + ')';
    }
  }
  return call(function, arguments);
}

Expression Printer::operand(Value value) {
  if (code_.is_inline(value)) {
    return instruction(value);
  }
  const Op op = module_.op(value);
  return spirv::is_constant(op) || op == Op::Undef ? constant(value) : Expression{name_of(value)};
}

std::vector<Expression> Printer::operands(std::span<const Value> values) {
  std::vector<Expression> expressions;
  expressions.reserve(values.size());
  for (const Value value : values) {
    expressions.push_back(operand(value));
  }
  return expressions;
}

// --- Memory

Expression Printer::part_of(Expression whole, Value type, uint64_t index) {
  if (module_.op(type) == Op::TypeStruct) {
    return context_.has(type, Note::Atomic) ? std::move(whole)
                                            : member(std::move(whole), member_name(type, index));
  }
  if (module_.op(type) == Op::TypeVector) {
    return member(std::move(whole), std::string_view("xyzw").substr(index, 1));
  }
  return subscript(std::move(whole), {std::to_string(index)});
}

Expression Printer::reference(Value pointer) {
  if (module_.op(pointer) == Op::Variable || context_.has(pointer, Note::ByValue)) {
    return {name_of(pointer)};
  }
  if (module_.op(pointer) == Op::FunctionParameter) {
    return unary("*", {name_of(pointer)});
  }
  const ir::Access access = ir::trace_access(module_, pointer);
  if (access.root == pointer) {
    context_.refuse(pointer, "wgsl-operation"_diag, "WGSL has no form of {}",
                    describe_operation(module_, pointer));
  }
  Expression place = reference(access.root);
  Value type = ir::stored_type(module_, access.root);
  for (const Value index : access.indices) {
    const std::optional<uint64_t> fixed = ir::constant_bits(module_, index);
    place = fixed ? part_of(std::move(place), type, *fixed)
                  : subscript(std::move(place), operand(index));
    type = ir::part_type(module_, type, fixed.value_or(0));
  }
  return place;
}

Expression Printer::address(Value pointer) {
  return module_.op(pointer) == Op::FunctionParameter ? Expression{name_of(pointer)}
                                                      : unary("&", reference(pointer));
}

// --- Instructions

Expression Printer::instruction(Value value) {
  const ir::Instruction& own = module_[value];
  switch (own.op) {
    case Op::Load:
      return reference(ir::Load(own).pointer());
    case Op::CopyObject: {
      Expression copied = operand(ir::Unary(own).operand());
      if (!context_.has(value, Note::MadeUniform)) {
        return copied;
      }
      return call(type_name(own.type), {call(uniform_helper(), {call("u32", {copied})})});
    }
    case Op::CopyLogical: {
      const Value source = ir::Unary(own).operand();
      return converted(operand(source), module_.type_of(source), own.type);
    }
    case Op::CompositeExtract: {
      const ir::CompositeExtract extraction(own);
      Expression part = operand(extraction.composite());
      Value type = module_.type_of(extraction.composite());
      for (const ir::Operand index : extraction.path()) {
        part = part_of(std::move(part), type, index.index);
        type = ir::part_type(module_, type, index.index);
      }
      return part;
    }
    case Op::VectorExtractDynamic:
      return subscript(operand(ir::DynamicComponent(own).vector()),
                       operand(ir::DynamicComponent(own).index()));
    case Op::ArrayLength: {
      const ir::ArrayLength length(own);
      const Expression array = part_of(reference(length.pointer()),
                                       ir::stored_type(module_, length.pointer()), length.member());
      const Expression count = call("arrayLength", {unary("&", array)});
      return ir::IntType(module_, own.type).is_signed() ? call("i32", {count}) : count;
    }
    case Op::CompositeConstruct:
      return construction(value);
    case Op::VectorShuffle:
      return shuffle(value);
    case Op::Bitcast:
      return bitcast(value);
    case Op::Select:
      return selection(value);
    case Op::FunctionCall:
      return function_call(value);
    case Op::ImageQuerySize:
    case Op::ImageQuerySizeLod:
    case Op::ImageQueryLevels:
    case Op::ImageQuerySamples:
      return texture_query(value);
    default:
      return is_image_access(own.op) ? texture_access(value) : by_table(value);
  }
}

Expression Printer::construction(Value value) {
  const ir::Instruction& own = module_[value];
  check_array_lengths(own.type, value);
  // To name a struct is to declare it, so the order must not be left to the C++ compiler.
  std::vector<Expression> parts =
      operands(is_splat(module_, value) ? own.operands().first(1) : own.operands());
  return invoke(type_name(own.type), std::move(parts));
}

Expression Printer::shuffle(Value value) {
  const auto text_of = [&](const SwizzleRun& run) {
    return is_whole(module_, run) ? operand(run.vector)
                                  : swizzle(operand(run.vector), run.components);
  };
  if (const std::optional<SwizzleRun> run = only_run(module_, value)) {
    return text_of(*run);
  }
  std::vector<Expression> runs;
  for_each_run(module_, value, [&](const SwizzleRun& run) { runs.push_back(text_of(run)); });
  return invoke(type_name(module_.type_of(value)), std::move(runs));
}

// A conversion between i32 and u32 keeps the bits, and reads better.
Expression Printer::bitcast(Value value) {
  const Value source = ir::Unary(module_, value).operand();
  const Value type = module_.type_of(value);
  const auto is_whole_number = [&](Value each) {
    return is_integer(ir::scalar_type_of(module_, each).value_or(ScalarType::Bool));
  };
  const bool converts = is_whole_number(type) && is_whole_number(module_.type_of(source));
  return call(converts ? type_name(type) : "bitcast<" + type_name(type) + '>', {operand(source)});
}

Expression Printer::selection(Value value) {
  const ir::Select choice(module_, value);
  const Value type = choice.result_type();
  const Op kind = module_.op(type);
  const bool is_built_in =
      kind != Op::TypeStruct && kind != Op::TypeArray && kind != Op::TypeMatrix;
  return invoke(
      is_built_in ? "select" : helper("choose", type, type),
      {operand(choice.if_false()), operand(choice.if_true()), operand(choice.condition())});
}

Expression Printer::function_call(Value value) {
  const ir::Call view(module_, value);
  std::vector<Expression> arguments;
  for (const Value argument : view.arguments()) {
    arguments.push_back(ir::is_pointer(module_, module_.type_of(argument)) ? address(argument)
                                                                           : operand(argument));
  }
  return invoke(name_of(view.callee()), std::move(arguments));
}

// GLSL leaves the result of these undefined where control flow is not uniform, and WGSL would
// refuse wherever it cannot prove that it is.
void Printer::check_stage_has(Value value) {
  const spirv::OpClass kind = spirv::shape(module_.op(value)).op_class;
  const bool is_derivative = kind == spirv::OpClass::Derivative;
  if (!is_derivative && kind != spirv::OpClass::NonUniform) {
    return;
  }
  if (is_derivative ? context_.stage() != Stage::Fragment : context_.stage() == Stage::Vertex) {
    context_.refuse(value, "wgsl-operation"_diag, "WGSL has no {} in this stage",
                    is_derivative ? "derivatives" : "subgroup operations");
  }
  if (is_derivative && ir::scalar_type_of(module_, module_.type_of(value)) != ScalarType::Float) {
    context_.refuse(value, "wgsl-operation"_diag, "WGSL has derivatives only of 32-bit floats");
  }
  if (!is_derivative) {
    enables_.insert("subgroups");
  }
  silenced_rules_.insert(is_derivative ? "derivative_uniformity" : "subgroup_uniformity");
}

Expression Printer::by_table(Value value) {
  const ir::Instruction& own = module_[value];
  const std::optional<Spelling> spelling = spelling_of(module_, value);
  if (!spelling) {
    context_.refuse(value, "wgsl-operation"_diag, "WGSL has no form of {}",
                    describe_operation(module_, value));
  }
  check_stage_has(value);
  const std::span<const Value> written = own.operands().subspan(
      spelling->skipped, own.operand_count() - spelling->skipped - spelling->dropped);
  switch (spelling->form) {
    case Spelling::Form::Infix:
    case Spelling::Form::NotInfix: {
      Expression left = operand(written[0]);
      Expression result = binary(std::move(left), spelling->text, operand(written[1]));
      return spelling->form == Spelling::Form::Infix ? std::move(result) : unary("!", result);
    }
    case Spelling::Form::Prefix:
      return unary(spelling->text, operand(written[0]));
    case Spelling::Form::Conversion:
      return call(type_name(own.type), {operand(written[0])});
    case Spelling::Form::Helper: {
      std::vector<Expression> given = operands(written);
      return invoke(helper(spelling->text, module_.type_of(written[0]), own.type),
                    std::move(given));
    }
    case Spelling::Form::Call:
      break;
  }
  std::vector<Expression> arguments = operands(written);
  if (is_atomic_operation(own.op)) {
    arguments.insert(arguments.begin(), address(ir::Atomic(own).pointer()));
  }
  return invoke(spelling->text, std::move(arguments));
}

}  // namespace gliss::text::wgsl
