// Keeps one copy of each type, constant, string and import.
#include <utility>

#include "base/hash.h"
#include "ir/module.h"
#include "ir/types.h"
#include "spirv/grammar.h"

namespace gliss::ir {
namespace {

uint32_t hash_contents(Op op, Value type, Operands operands, uint32_t stride) {
  uint64_t state = hash_step(uint64_t{stride} << 32 | static_cast<uint32_t>(op), 0);
  state = hash_step(state, type.index);
  for (const Operand operand : operands) {
    state = hash_step(state, operand.index);
  }
  return static_cast<uint32_t>(state);
}

bool same_words(Operands left, Operands right) {
  if (left.size() != right.size()) {
    return false;
  }
  for (size_t index = 0; index < left.size(); ++index) {
    if (left[index] != right[index]) {
      return false;
    }
  }
  return true;
}

}  // namespace

// The slot that holds these contents, or else an empty one that the caller must fill.
Module::InternSlot& Module::intern_slot(Op op, Value type, Operands operands, uint32_t stride) {
  return interned_.find_or_claim(hash_contents(op, type, operands, stride), [&](Value value) {
    const Instruction& known = instructions_[value];
    return known.op == op && known.type == type && same_words(known.operands(), operands) &&
           (known.annotations_ ? array_stride(*this, value) : 0) == stride;
  });
}

Value Module::intern(Op op, Value type, Operands operands, uint32_t stride) {
  InternSlot& slot = intern_slot(op, type, operands, stride);
  if (!slot.value) {
    slot.value = create(op, type, operands);
    if (stride != 0) {
      decorate(slot.value, spirv::Decoration::ArrayStride, stride);
    }
  }
  return slot.value;
}

void Module::adopt_as_interned(Value value) {
  const Instruction& instruction = instructions_[value];
  InternSlot& slot = intern_slot(instruction.op, instruction.type, instruction.operands(),
                                 array_stride(*this, value));
  if (!slot.value) {
    slot.value = value;
  }
}

Value Module::add_scalar_type(ScalarType scalar) {
  const Operand width = literal(bit_width(scalar));
  Value type;
  if (scalar == ScalarType::Bool) {
    type = intern(Op::TypeBool, {}, {});
  } else if (is_integer(scalar)) {
    type = intern(Op::TypeInt, {}, {width, literal(is_signed_integer(scalar))});
  } else if (is_storage_float(scalar)) {
    type = intern(Op::TypeFloat, {}, {width, literal(float_encoding(scalar))});
  } else {
    type = intern(Op::TypeFloat, {}, {width});
  }
  scalar_types_[static_cast<size_t>(scalar)] = type;
  return type;
}

Value Module::string(std::string_view text) { return intern(Op::String, {}, store(text)); }

Value Module::import(spirv::InstructionSet set) {
  Value& known = imports_[static_cast<size_t>(set)];
  if (!known) {
    known = intern(Op::ExtInstImport, {}, store(spirv::name(set)));
  }
  return known;
}

Value Module::import(std::string_view name) {
  const std::optional<spirv::InstructionSet> set = spirv::find_instruction_set(name);
  if (!set) {
    return intern(Op::ExtInstImport, {}, store(name));
  }
  // The versions of a set share one import, which names the latest: that includes the others.
  const Value known = import(*set);
  const std::string_view earlier = string_operand(instructions_[known].operands());
  if (std::pair(name.size(), name) > std::pair(earlier.size(), earlier)) {
    set_operands(known, store(name));
  }
  return known;
}

std::optional<spirv::InstructionSet> Module::instruction_set(Value import) const {
  for (size_t index = 0; import && index < imports_.size(); ++index) {
    if (imports_[index] == import) {
      return static_cast<spirv::InstructionSet>(index);
    }
  }
  return std::nullopt;
}

}  // namespace gliss::ir
