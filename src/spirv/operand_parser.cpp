#include "spirv/operand_parser.h"

#include <cstring>

namespace gliss::spirv {
namespace {

constexpr OperandSpec kOneId[] = {{OperandKind::IdRef, Quantifier::One}};
constexpr OperandSpec kOneLiteral[] = {{OperandKind::LiteralInteger, Quantifier::One}};

}  // namespace

OperandParser::OperandParser(Op op, std::span<const std::byte> words, uint32_t case_words)
    : words_(words),
      size_(static_cast<uint32_t>(words.size() / sizeof(uint32_t))),
      case_words_(case_words) {
  push(find_instruction(op));
}

uint32_t OperandParser::word(uint32_t index) const {
  uint32_t value = 0;
  std::memcpy(&value, words_.data() + index * sizeof(value), sizeof(value));
  return value;
}

bool OperandParser::fail(Problem problem) {
  problem_ = problem;
  depth_ = 0;
  return false;
}

bool OperandParser::push(Frame frame) {
  if (depth_ == frames_.size()) {
    return fail(Problem::TooManyWords);
  }
  frames_[depth_++] = frame;
  return true;
}

bool OperandParser::push(const Entry* entry) {
  if (entry == nullptr) {
    return fail(Problem::Unknown);
  }
  return entry->operand_run.size == 0 || push({.specs = entry->operands()});
}

bool OperandParser::next() {
  while (depth_ > 0) {
    Frame& frame = frames_[depth_ - 1];
    if (frame.mask_bits != 0) {
      // The parameters of a mask follow it in the order of its bits, lowest first.
      const uint32_t bit = frame.mask_bits & (~frame.mask_bits + 1);
      frame.mask_bits -= bit;
      push(find_enumerant(frame.mask_kind, bit));
      continue;
    }
    if (frame.specs.empty()) {
      --depth_;
      continue;
    }
    const OperandSpec spec = frame.specs.front();
    const bool has_words = position_ < size_;
    if (spec.quantifier != Quantifier::Any || !has_words) {
      frame.specs = frame.specs.subspan(1);
    }
    if (has_words) {
      return take(spec.kind);
    }
    if (spec.quantifier == Quantifier::One) {
      return fail(Problem::TooFewWords);
    }
  }
  return problem_ == Problem::None && position_ < size_ && fail(Problem::TooManyWords);
}

bool OperandParser::take_words(OperandKind kind, uint32_t count) {
  if (count > size_ - position_) {
    return fail(Problem::TooFewWords);
  }
  operand_ = {kind, position_, count};
  position_ += count;
  return true;
}

bool OperandParser::take_string() {
  const std::span<const std::byte> rest = words_.subspan(position_ * sizeof(uint32_t));
  const auto* end = static_cast<const std::byte*>(std::memchr(rest.data(), 0, rest.size()));
  if (end == nullptr) {
    return fail(Problem::TooFewWords);
  }
  return take_words(OperandKind::LiteralString, static_cast<uint32_t>(end - rest.data()) / 4 + 1);
}

bool OperandParser::take(OperandKind kind) {
  const uint32_t value = word(position_);
  switch (kind) {
    case OperandKind::LiteralString:
      return take_string();
    case OperandKind::LiteralContextDependentNumber:
      return take_words(kind, size_ - position_);
    case OperandKind::PairLiteralIntegerIdRef:
      return take_words(OperandKind::LiteralContextDependentNumber, case_words_) &&
             push({.specs = kOneId});
    case OperandKind::PairIdRefLiteralInteger:
      return take_words(OperandKind::IdRef, 1) && push({.specs = kOneLiteral});
    case OperandKind::PairIdRefIdRef:
      return take_words(OperandKind::IdRef, 1) && push({.specs = kOneId});
    case OperandKind::LiteralSpecConstantOpInteger:
      return take_words(kind, 1) &&
             push(value < kOpcodeBound ? find_instruction(static_cast<Op>(value)) : nullptr);
    default:
      break;
  }
  take_words(kind, 1);
  switch (category(kind)) {
    case Category::ValueEnum:
      return push(find_enumerant(kind, value));
    case Category::BitEnum:
      return value == 0 || push({.mask_kind = kind, .mask_bits = value});
    default:
      return true;
  }
}

}  // namespace gliss::spirv
