#include "binary/disassemble.h"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "binary/friendly_names.h"
#include "binary/word_stream.h"
#include "ir/operands.h"
#include "spirv/operand_parser.h"

namespace gliss::binary {
namespace {

using spirv::Op;
using spirv::OperandKind;
using spirv::OperandParser;

// Results are right-aligned, so that opcodes start in this column.
constexpr size_t kOpcodeColumn = 15;

class Printer {
 public:
  explicit Printer(const WordStream& stream) : stream_(stream) {
    const std::span<const RawInstruction> all = stream.instructions();
    if (std::all_of(all.begin(), all.end(),
                    [&](const RawInstruction& instruction) { return fits_grammar(instruction); })) {
      names_ = friendly_names(stream);
    }
  }

  std::string print() && {
    text_ = format("; SPIR-V\n; Version: {}.{}\n; Generator: {:#010x}\n; Bound: {}\n; Schema: 0\n",
                   stream_.version() >> 16, stream_.version() >> 8 & 0xFF, stream_.generator(),
                   stream_.bound());
    for (const RawInstruction& instruction : stream_.instructions()) {
      if (instruction.op == Op::Function) {
        text_ += '\n';
      }
      if (!names_.empty() || fits_grammar(instruction)) {
        print_instruction(instruction);
      } else {
        print_raw(instruction);
      }
      text_ += '\n';
    }
    return std::move(text_);
  }

 private:
  OperandParser parser_for(const RawInstruction& instruction) const {
    return {instruction.op, std::as_bytes(instruction.operands), stream_.number_words(instruction)};
  }

  std::string_view set_name(const RawInstruction& ext_inst) const {
    const RawInstruction* import = stream_.definition(ext_inst.operands[0]);
    return import != nullptr ? string_at(import->operands) : std::string_view();
  }

  // Null for an instruction of a set that the grammar lacks.
  const spirv::Entry* extended_entry(const RawInstruction& ext_inst) const {
    const auto set = spirv::find_instruction_set(set_name(ext_inst));
    return set ? spirv::find_instruction(*set, ext_inst.operands[1]) : nullptr;
  }

  bool fits_grammar(const RawInstruction& instruction) const {
    OperandParser parser = parser_for(instruction);
    while (parser.next()) {
    }
    return parser.problem() == OperandParser::Problem::None &&
           (!ir::is_ext_inst(instruction.op) || extended_entry(instruction) != nullptr ||
            set_name(instruction).starts_with("NonSemantic."));
  }

  std::string id_text(uint32_t id) const {
    return id < names_.size() && !names_[id].empty() ? "%" + names_[id] : format("%{}", id);
  }

  void print_raw(const RawInstruction& instruction) {
    const size_t count = 1 + (instruction.type != 0 ? 1 : 0) + (instruction.result != 0 ? 1 : 0) +
                         instruction.operands.size();
    text_.append(kOpcodeColumn, ' ');
    text_ += format("OpUnknown({}, {})", static_cast<uint32_t>(instruction.op), count);
    for (const uint32_t id : {instruction.type, instruction.result}) {
      if (id != 0) {
        text_ += format(" %{}", id);
      }
    }
    for (const uint32_t word : instruction.operands) {
      // Spelling a word as an id keeps the assembler's bound above any result that it hides.
      text_ += word != 0 && word < stream_.bound() ? format(" %{}", word) : format(" !{:#x}", word);
    }
  }

  void print_instruction(const RawInstruction& instruction) {
    const std::string result = instruction.result != 0 ? id_text(instruction.result) + " = " : "";
    text_.append(kOpcodeColumn - std::min(result.size(), kOpcodeColumn), ' ');
    text_ += result;
    text_ += spirv::name(instruction.op);
    if (instruction.type != 0) {
      text_ += ' ' + id_text(instruction.type);
    }
    for (OperandParser parser = parser_for(instruction); parser.next();) {
      const spirv::ParsedOperand& operand = parser.operand();
      text_ += ' ';
      print_operand(instruction, operand.kind,
                    instruction.operands.subspan(operand.first, operand.size));
    }
  }

  void print_operand(const RawInstruction& instruction, OperandKind kind,
                     std::span<const uint32_t> words) {
    switch (spirv::category(kind)) {
      case spirv::Category::Id:
        text_ += id_text(words[0]);
        break;
      case spirv::Category::ValueEnum:
        text_ += spirv::name(kind, words[0]);
        break;
      case spirv::Category::BitEnum:
        print_mask(kind, words[0]);
        break;
      default:
        print_literal(instruction, kind, words);
    }
  }

  void print_mask(OperandKind kind, uint32_t mask) {
    if (mask == 0) {
      text_ += spirv::name(kind, 0);
    }
    for (uint32_t rest = mask; rest != 0; rest &= rest - 1) {
      text_ += rest != mask ? "|" : "";
      text_ += spirv::name(kind, rest & (~rest + 1));
    }
  }

  void print_literal(const RawInstruction& instruction, OperandKind kind,
                     std::span<const uint32_t> words) {
    if (kind == OperandKind::LiteralString) {
      print_string(string_at(words));
    } else if (kind == OperandKind::LiteralContextDependentNumber) {
      text_ += number_text(stream_.number_type(instruction), words);
    } else if (kind == OperandKind::LiteralFloat) {
      text_ += number_text(nullptr, words);
    } else if (kind == OperandKind::LiteralSpecConstantOpInteger) {
      text_ += spirv::name(static_cast<Op>(words[0])).substr(std::string_view("Op").size());
    } else if (kind == OperandKind::LiteralExtInstInteger &&
               extended_entry(instruction) != nullptr) {
      text_ += extended_entry(instruction)->name();
    } else {
      text_ += format("{}", words[0]);
    }
  }

  void print_string(std::string_view string) {
    text_ += '"';
    for (const char letter : string) {
      if (letter == '"' || letter == '\\') {
        text_ += '\\';
      }
      text_ += letter;
    }
    text_ += '"';
  }

  const WordStream& stream_;
  // Empty if ids must keep their numbers.
  std::vector<std::string> names_;
  std::string text_;
};

// A file may have been cut between two instructions.
void check_not_truncated(const WordStream& stream) {
  std::string_view missing = "OpMemoryModel";
  for (const RawInstruction& instruction : stream.instructions()) {
    if (instruction.op == spirv::Op::Function) {
      missing = "OpFunctionEnd";
    } else if (instruction.op == spirv::Op::MemoryModel ||
               instruction.op == spirv::Op::FunctionEnd) {
      missing = {};
    }
  }
  if (!missing.empty()) {
    fail(stream.size(), "module-truncated"_diag, "the module ends without an '{}'", missing);
  }
}

}  // namespace

Disassembly disassemble(std::span<const uint32_t> words) {
  try {
    const WordStream stream(words);
    check_not_truncated(stream);
    return {.text = Printer(stream).print()};
  } catch (ReadError& error) {
    return {.error = std::move(error)};
  }
}

}  // namespace gliss::binary
