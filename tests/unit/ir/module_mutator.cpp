#include "module_mutator.h"

#include <algorithm>
#include <map>

#include "spirv/operand_parser.h"

namespace gliss::test {
namespace {

using binary::RawInstruction;
using spirv::Op;

size_t first_operand(const RawInstruction& instruction) {
  return instruction.offset + 1 + (instruction.type != 0 ? 1 : 0) +
         (instruction.result != 0 ? 1 : 0);
}

size_t end_of(const RawInstruction& instruction) {
  return first_operand(instruction) + instruction.operands.size();
}

// Where the operands of one category are in the module.
std::vector<size_t> find_operands(const binary::WordStream& stream,
                                  const RawInstruction& instruction, spirv::Category category) {
  std::vector<size_t> offsets;
  spirv::OperandParser parser(instruction.op, std::as_bytes(instruction.operands),
                              stream.number_words(instruction));
  while (parser.next()) {
    if (spirv::category(parser.operand().kind) == category) {
      offsets.push_back(first_operand(instruction) + parser.operand().first);
    }
  }
  return offsets;
}

bool have_same_grammar(Op left, Op right) {
  const spirv::Entry* one = spirv::find_instruction(left);
  const spirv::Entry* other = spirv::find_instruction(right);
  const auto is_same = [](spirv::OperandSpec a, spirv::OperandSpec b) {
    return a.kind == b.kind && a.quantifier == b.quantifier;
  };
  return other != nullptr && one->has_type == other->has_type &&
         one->has_result == other->has_result &&
         std::ranges::equal(one->operands(), other->operands(), is_same);
}

}  // namespace

ModuleMutator::ModuleMutator(std::span<const uint32_t> words, uint32_t seed)
    : words_(words), stream_(words), random_(seed) {
  std::map<Op, std::vector<const RawInstruction*>> by_opcode;
  for (const RawInstruction& instruction : stream_.instructions()) {
    // The first type ends the header, the names and the decorations.
    if (!by_opcode.empty() || spirv::is_type(instruction.op)) {
      by_opcode[instruction.op].push_back(&instruction);
      if (instruction.result != 0) {
        definitions_.push_back(&instruction);
      }
    }
  }
  for (auto& [op, instructions] : by_opcode) {
    targets_.push_back(std::move(instructions));
  }
}

std::vector<uint32_t> ModuleMutator::next() {
  Words words(words_.begin(), words_.end());
  for (bool is_changed = false; !is_changed;) {
    const RawInstruction& instruction = *pick(pick(targets_));
    switch (random_() % 12) {
      case 0:
      case 1:
        is_changed = change_opcode(instruction, words);
        break;
      case 2:
      case 3:
        is_changed = change_number(instruction, words);
        break;
      case 4:
        is_changed = remove(instruction, words);
        break;
      case 5:
        is_changed = swap_with_next(instruction, words);
        break;
      default:
        is_changed = change_id(instruction, words);
    }
  }
  return words;
}

// Mostly one of the same sort that is defined in time, since any other is refused at once.
uint32_t ModuleMutator::other_id(uint32_t id, const RawInstruction& user) {
  const RawInstruction& old = *stream_.definition(id);
  const RawInstruction* other = pick(definitions_);
  const int tries = random_() % 10 == 0 ? 0 : 200;
  for (int count = 0; count < tries; ++count, other = pick(definitions_)) {
    const bool is_alike = old.op == Op::Label || old.op == Op::Function
                              ? other->op == old.op
                              : other->op != Op::Label && other->offset < user.offset &&
                                    spirv::is_type(other->op) == spirv::is_type(old.op);
    if (is_alike && other != &old) {
      break;
    }
  }
  return other->result;
}

bool ModuleMutator::change_id(const RawInstruction& instruction, Words& words) {
  std::vector<size_t> offsets = find_operands(stream_, instruction, spirv::Category::Id);
  if (instruction.type != 0) {
    offsets.push_back(instruction.offset + 1);
  }
  if (offsets.empty()) {
    return false;
  }
  uint32_t& id = words[pick(offsets)];
  id = other_id(id, instruction);
  return true;
}

bool ModuleMutator::change_opcode(const RawInstruction& instruction, Words& words) {
  constexpr uint32_t kReach = 40;
  const auto old = static_cast<uint32_t>(instruction.op);
  for (int count = 0; count < 20; ++count) {
    const auto opcode = static_cast<uint16_t>(old + random_() % (2 * kReach) - kReach);
    if (opcode != old && have_same_grammar(instruction.op, static_cast<Op>(opcode))) {
      words[instruction.offset] = (words[instruction.offset] & 0xFFFF0000) | opcode;
      return true;
    }
  }
  return false;
}

// A count, a width, an index, a constant, or the number of an extended instruction.
bool ModuleMutator::change_number(const RawInstruction& instruction, Words& words) {
  const std::vector<size_t> offsets = find_operands(stream_, instruction, spirv::Category::Literal);
  if (offsets.empty()) {
    return false;
  }
  constexpr uint32_t kStd450Count = 81;
  words[pick(offsets)] = static_cast<uint32_t>(
      instruction.op == Op::ExtInst ? 1 + random_() % kStd450Count : random_() % 5);
  return true;
}

bool ModuleMutator::remove(const RawInstruction& instruction, Words& words) const {
  words.erase(words.begin() + instruction.offset,
              words.begin() + static_cast<ptrdiff_t>(end_of(instruction)));
  return true;
}

bool ModuleMutator::swap_with_next(const RawInstruction& instruction, Words& words) const {
  if (&instruction == &stream_.instructions().back()) {
    return false;
  }
  const RawInstruction& next = (&instruction)[1];
  std::rotate(words.begin() + instruction.offset, words.begin() + next.offset,
              words.begin() + static_cast<ptrdiff_t>(end_of(next)));
  return true;
}

}  // namespace gliss::test
