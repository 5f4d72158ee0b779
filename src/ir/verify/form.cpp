// Checks an instruction against the grammar, looking at no more of its operands than their opcodes.
#include <cstddef>
#include <optional>

#include "ir/control_flow.h"
#include "ir/operands.h"
#include "ir/types.h"
#include "ir/verify/checks.h"
#include "spirv/operand_parser.h"

namespace gliss::ir {
namespace {

enum class Role : uint8_t { Value, Type, Block, Function, Import, Anything };

Role type_operand_role(Op op, size_t position) {
  switch (op) {
    case Op::TypeStruct:
    case Op::TypeFunction:
    case Op::TypePointer:
      return Role::Type;
    case Op::TypeTensorLayoutNV:
    case Op::TypeTensorViewNV:
      return Role::Value;
    default:
      return position == 0 ? Role::Type : Role::Value;
  }
}

Role operand_role(Op op, size_t position) {
  const auto at = [position](size_t wanted, Role role) {
    return position == wanted ? role : Role::Value;
  };
  switch (op) {
    case Op::Branch:
    case Op::SelectionMerge:
    case Op::LoopMerge:
      return Role::Block;
    case Op::BranchConditional:
    case Op::Switch:
      return position == 0 ? Role::Value : Role::Block;
    case Op::Phi:
      return position % 2 == 0 ? Role::Value : Role::Block;
    case Op::FunctionCall:
      return at(0, Role::Function);
    case Op::Function:
      return Role::Type;
    case Op::UntypedVariableKHR:
      return at(1, Role::Type);
    case Op::ExtInst:
    case Op::ExtInstWithForwardRefsKHR:
      return position == 0 ? Role::Import : Role::Anything;
    case Op::SpecConstantOp:
      return Role::Anything;
    case Op::ImageSampleFootprintNV:
      return Role::Value;
    default:
      break;
  }
  // The instructions of extensions take types and functions in too many places to list.
  if (op > Op::PtrDiff && (!spirv::is_type(op) || op > Op::TypeTensorViewNV)) {
    return Role::Anything;
  }
  return spirv::is_type(op) ? type_operand_role(op, position) : Role::Value;
}

bool is_data(const Module& module, const Instruction& instruction) {
  return instruction.type && instruction.op != Op::Function &&
         module.op(instruction.type) != Op::TypeVoid;
}

void check_operand(const Module& module, Value user, Value operand, Role role) {
  const Instruction& target = module[operand];
  switch (role) {
    case Role::Value:
      require(is_data(module, target), module, user, "has an operand that is not a value");
      break;
    case Role::Type:
      require(ir::is_type(target.op), module, user, "has an operand that is not a type");
      break;
    case Role::Block:
      require(target.op == Op::Label, module, user, "has an operand that is not a block");
      break;
    case Role::Function:
      require(target.op == Op::Function, module, user, "has an operand that is not a function");
      break;
    case Role::Import:
      require(target.op == Op::ExtInstImport, module, user, "names no instruction set");
      break;
    case Role::Anything:
      require(has_result(target) && target.op != Op::Label, module, user,
              "has an operand that is missing or is a block");
      break;
  }
  require(module[user].parent || !target.parent, module, user,
          "is at module scope, but has an operand that is in a function");
}

void check_operands(const Module& module, Value value) {
  const Instruction& instruction = module[value];
  const bool is_debug = is_debug_info(module, value);
  for_each_id_operand(module, value, [&](const Value& operand) {
    const auto position = static_cast<size_t>(&operand - instruction.operands().data());
    require(operand && operand.index < module.bound(), module, value, "has a null or wild operand");
    if (!is_debug || !module[operand].is_erased()) {
      check_operand(module, value, operand, operand_role(instruction.op, position));
    }
  });
}

void check_grammar(const Module& module, Value value) {
  const Instruction& instruction = module[value];
  const bool is_switch = instruction.op == Op::Switch && instruction.operand_count() > 0;
  spirv::OperandParser parser(instruction.op, std::as_bytes(instruction.operands()),
                              is_switch ? Switch(module, value).value_words() : 1);
  while (parser.next()) {
  }
  // GL_EXT_spirv_intrinsics may name enumerants, such as storage classes, that the grammar lacks.
  using Problem = spirv::OperandParser::Problem;
  require(parser.problem() == Problem::None || parser.problem() == Problem::Unknown, module, value,
          "has the wrong number of operands");
  require(spirv::shape(instruction.op).has_type == static_cast<bool>(instruction.type), module,
          value, "lacks a result type that it needs, or has one that it should not");
}

void check_number(const Module& module, Value value) {
  const Instruction& type = module[module.type_of(value)];
  require((type.op == Op::TypeInt || type.op == Op::TypeFloat) && type.operand_count() > 0, module,
          value, "must be an integer or a float");
  require(module[value].operand_count() == (NumberType(type).width() > 32 ? 2 : 1), module, value,
          "has the wrong number of words for its type");
}

void check_ext_inst(const Module& module, Value value) {
  const ExtInst call(module, value);
  const bool is_in_function = static_cast<bool>(module[value].parent);
  const std::optional<spirv::InstructionSet> set = module.instruction_set(call.import());
  if (!set) {
    require(is_in_function ||
                string_operand(module[call.import()].operands()).starts_with("NonSemantic."),
            module, value, "must be inside a function");
    return;
  }
  if (set == spirv::InstructionSet::DebugInfo) {
    require(module.op(call.result_type()) == Op::TypeVoid, module, value, "must have no result");
    return;
  }
  const spirv::Entry* entry = spirv::find_instruction(*set, call.number());
  require(entry != nullptr && is_in_function, module, value,
          "is not in its set, or not in a function");
  if (set == spirv::InstructionSet::DebugPrintf) {
    require(module.op(call.result_type()) == Op::TypeVoid && !call.arguments().empty() &&
                module.op(call.arguments().front()) == Op::String,
            module, value, "needs a format string, and must have no result");
    return;
  }
  require(call.arguments().size() == entry->operands().size(), module, value,
          "has the wrong number of operands");
  for (const Value argument : call.arguments()) {
    require(module.type_of(argument) && module.op(argument) != Op::Function, module, value,
            "has an operand that is not a value");
  }
}

bool belongs_at_module_scope(Op op) {
  return ir::is_type(op) || spirv::is_constant(op) || op == Op::String || op == Op::ExtInstImport ||
         op == Op::Function;
}

}  // namespace

void check_form(const Module& module, Value value) {
  const Instruction& instruction = module[value];
  const Op op = instruction.op;
  if (op != kIntrinsic && op != kIntrinsicType) {
    require(spirv::shape(op).is_known, module, value, "is not in the grammar");
    check_grammar(module, value);
  }
  require(!instruction.type || ir::is_type(module.op(instruction.type)), module, value,
          "has a result type that is not a type");
  if (instruction.parent) {
    require(!belongs_at_module_scope(op), module, value, "must not be inside a function");
  } else {
    require(belongs_at_module_scope(op) || is_variable(op) || is_ext_inst(op) || op == Op::Undef ||
                op == Op::PoisonKHR,
            module, value, "must be inside a function");
  }
  check_operands(module, value);
  if (op == Op::Constant || op == Op::SpecConstant) {
    check_number(module, value);
  } else if (is_ext_inst(op)) {
    check_ext_inst(module, value);
  }
}

}  // namespace gliss::ir
