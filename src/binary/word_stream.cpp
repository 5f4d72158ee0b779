#include "binary/word_stream.h"

namespace gliss::binary {
namespace {

constexpr uint32_t with_bytes_reversed(uint32_t word) {
  return word << 24 | (word & 0xFF00) << 8 | (word >> 8 & 0xFF00) | word >> 24;
}

}  // namespace

using spirv::Op;

WordStream::WordStream(std::span<const uint32_t> words) : words_(words) {
  check_header();
  definitions_.resize(bound());
  instructions_.reserve(size() / 4);
  for (uint32_t offset = spirv::kHeaderWords; offset < size();) {
    const uint32_t count = words_[offset] >> 16;
    if (count == 0) {
      fail(offset, "module-operand-count"_diag, "an instruction has a word count of 0");
    }
    if (count > size() - offset) {
      fail(offset, "module-truncated"_diag,
           "the module is truncated: an instruction needs {} words, but {} remain", count,
           size() - offset);
    }
    instructions_.push_back(split(offset, count));
    record_definition(instructions_.back());
    offset += count;
  }
}

void WordStream::check_header() {
  if (!words_.empty() && words_[0] == with_bytes_reversed(spirv::kMagicNumber)) {
    swapped_.reserve(size());
    for (const uint32_t word : words_) {
      swapped_.push_back(with_bytes_reversed(word));
    }
    words_ = swapped_;
  }
  if (words_.empty() || words_[0] != spirv::kMagicNumber) {
    fail(0, "module-not-spirv"_diag,
         "this is not SPIR-V: it does not start with the magic number 0x07230203");
  }
  if (size() < spirv::kHeaderWords) {
    fail(size(), "module-truncated"_diag, "the module is truncated: its header needs {} words",
         spirv::kHeaderWords);
  }
  if (size() > INT32_MAX) {
    fail(0, "module-limit"_diag, "the module is larger than {} words", INT32_MAX);
  }
  if (bound() > spirv::kMaxIdBound) {
    fail(3, "module-limit"_diag, "the id bound is {}, but SPIR-V allows {}", bound(),
         spirv::kMaxIdBound);
  }
}

RawInstruction WordStream::split(uint32_t offset, uint32_t count) const {
  RawInstruction instruction{.offset = offset,
                             .op = static_cast<Op>(words_[offset] & 0xFFFF),
                             .operands = words_.subspan(offset + 1, count - 1)};
  const auto take_id = [&] {
    if (instruction.operands.empty()) {
      fail(offset, "module-operand-count"_diag, "'{}' has too few operands",
           spirv::name(instruction.op));
    }
    const uint32_t id = instruction.operands.front();
    if (id == 0 || id >= bound()) {
      fail(offset, "module-bad-id"_diag, "id {} is not between 1 and the bound, {}", id, bound());
    }
    instruction.operands = instruction.operands.subspan(1);
    return id;
  };
  const spirv::Shape shape = spirv::shape(instruction.op);
  instruction.type = shape.has_type ? take_id() : 0;
  instruction.result = shape.has_result ? take_id() : 0;
  return instruction;
}

void WordStream::record_definition(const RawInstruction& instruction) {
  if (instruction.result == 0) {
    return;
  }
  if (definitions_[instruction.result] != 0) {
    fail(instruction.offset, "module-bad-id"_diag, "id {} is defined twice", instruction.result);
  }
  definitions_[instruction.result] = static_cast<uint32_t>(instructions_.size());
}

const RawInstruction* WordStream::number_type(const RawInstruction& instruction) const {
  const RawInstruction* value = &instruction;
  if (instruction.op == Op::Switch && !instruction.operands.empty()) {
    value = definition(instruction.operands[0]);
  }
  const RawInstruction* type = value != nullptr ? definition(value->type) : nullptr;
  if (type == nullptr) {
    return nullptr;
  }
  const bool is_number = (type->op == Op::TypeInt && type->operands.size() == 2) ||
                         (type->op == Op::TypeFloat && !type->operands.empty());
  return is_number ? type : nullptr;
}

uint32_t WordStream::number_words(const RawInstruction& instruction) const {
  const RawInstruction* type = number_type(instruction);
  return type != nullptr && type->operands[0] > 32 ? 2 : 1;
}

}  // namespace gliss::binary
