// Making instructions and linking them into lists.
#include "ir/module.h"

#include <algorithm>
#include <cstring>

#include "base/platform.h"
#include "spirv/grammar.h"

namespace gliss::ir {
namespace {

// How many words an instruction keeps past its operands: see Instruction::words_.
size_t hidden_word_count(Op op, size_t operand_count) {
  switch (op) {
    case Op::Label:
      return 2;
    case Op::Function:
      return 4;
    case Op::TypeStruct:
      return operand_count;
    default:
      return 0;
  }
}

}  // namespace

const Mode* EntryPoint::find_mode(spirv::ExecutionMode mode) const {
  const auto found = std::find_if(modes.begin(), modes.end(),
                                  [mode](const Mode& other) { return other.mode == mode; });
  return found != modes.end() ? &*found : nullptr;
}

void Requirements::add(spirv::Capability capability) {
  if (!has(capability)) {
    capabilities.push_back(capability);
  }
}

void Requirements::add(spirv::Extension extension) { add_extension(spirv::name(extension)); }

void Requirements::add_extension(std::string_view name) {
  if (std::find(extensions.begin(), extensions.end(), name) == extensions.end()) {
    extensions.emplace_back(name);
  }
}

bool Requirements::has(spirv::Capability capability) const {
  return std::find(capabilities.begin(), capabilities.end(), capability) != capabilities.end();
}

bool Requirements::has(spirv::Extension extension) const {
  return std::find(extensions.begin(), extensions.end(), spirv::name(extension)) !=
         extensions.end();
}

std::span<Operand> Module::store(Operands operands) {
  Operand* const words = words_.allocate(operands.size());
  std::copy(operands.begin(), operands.end(), words);
  return {words, operands.size()};
}

std::span<Operand> Module::store(std::string_view text) {
  const size_t count = text.size() / sizeof(Operand) + 1;
  Operand* const words = words_.allocate(count);
  words[count - 1] = {};
  std::copy(text.begin(), text.end(), reinterpret_cast<char*>(words));
  return {words, count};
}

// Blocks are kept together in runs, apart from their instructions. A walk over the blocks of a
// large function then stays in the processor's caches, and so do the side tables for them.
Value Module::create_block() {
  constexpr uint32_t kIdsPerSpareBlock = 64;
  constexpr uint32_t kLongestRun = 256;
  const size_t hidden = hidden_word_count(Op::Label, 0);
  if (spare_blocks_.empty()) {
    spare_blocks_ = {bound(), std::min(bound() / kIdsPerSpareBlock + 1, kLongestRun)};
    Operand* words = words_.allocate(hidden * spare_blocks_.size);
    std::fill_n(words, hidden * spare_blocks_.size, Operand{});
    for (uint32_t index = 0; index < spare_blocks_.size; ++index) {
      instructions_[instructions_.add()].words_ = words + hidden * index;
    }
  }
  const Value block{spare_blocks_.first++};
  --spare_blocks_.size;
  instructions_[block].op = Op::Label;
  return block;
}

Value Module::create(Op op, Value type, Operands operands) {
  if (op == Op::Label) {
    return create_block();
  }
  const Value value = instructions_.add();
  Instruction& instruction = instructions_[value];
  const size_t hidden = hidden_word_count(op, operands.size());
  instruction.op = op;
  instruction.type = type;
  instruction.size_ = static_cast<uint32_t>(operands.size());
  instruction.words_ = words_.allocate(operands.size() + hidden);
  Operand* word = instruction.words_;
  for (const Operand operand : operands) {
    *word++ = operand;
  }
  if (hidden != 0) {
    std::fill_n(word, hidden, Operand{});
  }
  return value;
}

void Module::rewrite(Value value, Op op, Value type, Operands operands) {
  Instruction& instruction = instructions_[value];
  const size_t hidden = hidden_word_count(op, operands.size());
  Operand* words = instruction.words_;
  if (hidden != 0 || operands.size() > instruction.size_) {
    words = words_.allocate(operands.size() + hidden);
    std::fill_n(words + operands.size(), hidden, Operand{});
    if (op == instruction.op) {
      std::copy_n(instruction.words_ + instruction.size_,
                  std::min(hidden, hidden_word_count(op, instruction.size_)),
                  words + operands.size());
    }
  }
  if (!operands.empty()) {
    // The new operands may be a part of the old ones.
    std::memmove(words, operands.data(), operands.size_bytes());
  }
  instruction.op = op;
  instruction.type = type;
  instruction.size_ = static_cast<uint32_t>(operands.size());
  instruction.words_ = words;
}

Value Module::clone(Value value) {
  const Instruction& original = instructions_[value];
  const Value copy = create(original.op, original.type, original.operands());
  instructions_[copy].flags = original.flags;
  instructions_[copy].position = original.position;
  copy_annotations(value, copy);
  if (original.op == Op::TypeStruct) {
    for (uint32_t member = 0; member < original.size_; ++member) {
      copy_annotations({value, member}, {copy, member});
    }
  }
  return copy;
}

// Every instruction passes through here, and the compiler would not inline it unasked.
GLISS_ALWAYS_INLINE void Module::link(Value parent, Value previous, Value next, Value value) {
  Instruction& instruction = instructions_[value];
  assert(!instruction.parent && !instruction.previous && !instruction.next);
  Value* const list = mutable_ends(parent, instruction.op);
  instruction.parent = parent;
  instruction.previous = previous;
  instruction.next = next;
  (previous ? instructions_[previous].next : list[0]) = value;
  (next ? instructions_[next].previous : list[1]) = value;
}

void Module::append(Value parent, Value value) {
  link(parent, ends(parent, op(value))[1], {}, value);
}

void Module::prepend(Value parent, Value value) {
  link(parent, {}, ends(parent, op(value))[0], value);
}

void Module::insert_before(Value position, Value value) {
  link(instructions_[position].parent, instructions_[position].previous, position, value);
}

void Module::insert_after(Value position, Value value) {
  link(instructions_[position].parent, position, instructions_[position].next, value);
}

void Module::detach(Value value) {
  Instruction& instruction = instructions_[value];
  if (instruction.is_erased()) {
    return;
  }
  Value* const list = mutable_ends(instruction.parent, instruction.op);
  if (!instruction.previous && list[0] != value) {
    return;
  }
  (instruction.previous ? instructions_[instruction.previous].next : list[0]) = instruction.next;
  (instruction.next ? instructions_[instruction.next].previous : list[1]) = instruction.previous;
  instruction.parent = {};
  instruction.previous = {};
  instruction.next = {};
}

// The recursion is bounded: functions hold blocks, which hold instructions, and no more.
void Module::erase(Value value) {
  Instruction& instruction = instructions_[value];
  if (instruction.is_erased()) {
    return;
  }
  if (instruction.op == Op::Function) {
    for (const Value parameter : parameters(value)) {
      erase(parameter);
    }
  }
  if (instruction.op == Op::Function || instruction.op == Op::Label) {
    for (const Value child : instructions(value)) {
      erase(child);
    }
  }
  const Value next = instruction.next;
  detach(value);
  // An iterator that was about to visit this instruction finds its way on from here.
  instruction.next = next;
  instruction.op = Op::Nop;
  instruction.size_ = 0;
}

SourcePositionId Module::add_position(const SourcePosition& position) {
  const SourcePositionId last{positions_.bound() - 1};
  if (position == positions_[last]) {
    return last;
  }
  return position == SourcePosition{} ? SourcePositionId{} : positions_.add(position);
}

}  // namespace gliss::ir
