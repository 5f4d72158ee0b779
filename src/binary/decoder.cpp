#include "binary/decoder.h"

#include <utility>

#include "ir/operands.h"
#include "spirv/operand_parser.h"

namespace gliss::binary {
namespace {

using ir::Value;
using spirv::Op;
using spirv::OperandParser;

void report_problem(const RawInstruction& instruction, const OperandParser& parser) {
  const std::string_view name = spirv::name(instruction.op);
  switch (parser.problem()) {
    case OperandParser::Problem::None:
      return;
    case OperandParser::Problem::TooFewWords:
      fail(instruction.offset, "module-operand-count"_diag, "'{}' has too few operands", name);
    case OperandParser::Problem::TooManyWords:
      fail(instruction.offset, "module-operand-count"_diag, "'{}' has too many operands", name);
    case OperandParser::Problem::Unknown:
      break;
  }
  if (name.empty()) {
    fail_as_unknown(instruction.offset,
                    format("opcode {} is unknown", static_cast<uint32_t>(instruction.op)));
  }
  fail_as_unknown(instruction.offset,
                  format("'{}' has the unknown {} {}", name, spirv::name(parser.operand().kind),
                         instruction.operands[parser.operand().first]));
}

}  // namespace

void fail_as_unknown(size_t word_offset, std::string message) {
  throw ReadError{word_offset, "module-unknown-feature"_diag, std::move(message),
                  /*is_unknown_feature=*/true};
}

bool Decoder::may_look_forward(const RawInstruction& instruction) const {
  if (!ir::is_ext_inst(instruction.op) || instruction.operands.empty()) {
    return instruction.op == Op::Phi;
  }
  const RawInstruction* set = stream_.definition(instruction.operands[0]);
  return set != nullptr && set->offset < instruction.offset &&
         spirv::find_instruction_set(string_at(set->operands)) == spirv::InstructionSet::DebugInfo;
}

std::span<ir::Operand> Decoder::operands(const RawInstruction& instruction) {
  operands_.resize(instruction.operands.size());
  for (size_t index = 0; index < operands_.size(); ++index) {
    operands_[index] = ir::literal(instruction.operands[index]);
  }
  id_end_ = 0;
  const bool looks_forward = may_look_forward(instruction);
  OperandParser parser(instruction.op, std::as_bytes(instruction.operands),
                       instruction.op == Op::Switch ? stream_.number_words(instruction) : 1);
  while (parser.next()) {
    if (spirv::category(parser.operand().kind) == spirv::Category::Id) {
      ir::Operand& operand = operands_[parser.operand().first];
      operand = resolve(operand.index, instruction, looks_forward);
      id_end_ = parser.operand().first + 1;
    }
  }
  report_problem(instruction, parser);
  return operands_;
}

Value Decoder::resolve(uint32_t id, const RawInstruction& user, bool may_look_forward) {
  const RawInstruction* definition = stream_.definition(id);
  if (definition == nullptr) {
    fail(user.offset, "module-bad-id"_diag, "'{}' uses id {}, which is never defined",
         spirv::name(user.op), id);
  }
  Value& known = values_[id];
  if (known && !module_[known].is_erased()) {
    return known;
  }
  if (!may_look_forward && definition->op != Op::Label && definition->op != Op::Function) {
    fail(user.offset, "module-bad-id"_diag, "'{}' uses id {} before its definition",
         spirv::name(user.op), id);
  }
  if (!known) {
    known = module_.reserve();
    offsets_[known] = definition->offset;
  }
  return known;
}

Value Decoder::define(const RawInstruction& instruction, ir::Operands operands, bool is_shared,
                      uint32_t stride) {
  const Value type = instruction.type != 0 ? value(instruction.type, instruction) : Value{};
  Value defined = values_[instruction.result];
  if (defined) {
    module_.rewrite(defined, instruction.op, type, operands);
    if (stride != 0) {
      module_.decorate(defined, spirv::Decoration::ArrayStride, stride);
    }
    if (is_shared) {
      module_.adopt_as_interned(defined);
    }
    return defined;
  }
  defined = is_shared ? module_.intern(instruction.op, type, operands, stride)
                      : module_.create(instruction.op, type, operands);
  bind(instruction, defined);
  return defined;
}

void Decoder::bind(const RawInstruction& instruction, Value value) {
  offsets_[value] = instruction.offset;
  if (instruction.result != 0) {
    values_[instruction.result] = value;
  }
}

}  // namespace gliss::binary
