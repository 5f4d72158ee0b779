#include "binary/friendly_names.h"

#include <bit>
#include <cmath>
#include <cstddef>
#include <unordered_set>
#include <utility>

#include "eval/lane.h"

namespace gliss::binary {
namespace {

using spirv::Op;
using spirv::OperandKind;

// Names are built from other names, so without a limit nested types would take quadratic room.
constexpr size_t kMaxNameSize = 80;

std::string raw_words(std::span<const uint32_t> words) {
  std::string text;
  for (const uint32_t word : words) {
    text += format("{}!{:#010x}", text.empty() ? "" : " ", word);
  }
  return text;
}

// The assembler's decimal syntax has no infinities or NaNs, and need not keep subnormal numbers.
template <typename Float>
std::string float_text(Float value, std::span<const uint32_t> words) {
  return value == 0 || std::isnormal(value) ? format("{}", value) : raw_words(words);
}

std::string sanitized(std::string_view name) {
  std::string text(name.substr(0, kMaxNameSize));
  for (char& letter : text) {
    const bool is_allowed = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
                            (letter >= '0' && letter <= '9');
    if (!is_allowed) {
      letter = '_';
    }
  }
  return !text.empty() && text[0] <= '9' ? "_" + text : text;
}

class Namer {
 public:
  explicit Namer(const WordStream& stream) : stream_(stream), names_(stream.bound()) {}

  std::vector<std::string> run() && {
    for (const RawInstruction& instruction : stream_.instructions()) {
      const std::span<const uint32_t> words = instruction.operands;
      if (instruction.op == Op::Name && !words.empty()) {
        suggest(words[0], string_at(words.subspan(1)));
      } else if (instruction.op == Op::Decorate && words.size() == 3 &&
                 static_cast<spirv::Decoration>(words[1]) == spirv::Decoration::BuiltIn) {
        suggest(words[0], spirv::name(OperandKind::BuiltIn, words[2]));
      } else if (spirv::is_type(instruction.op)) {
        suggest(instruction.result, type_name(instruction));
      } else if (spirv::is_constant(instruction.op)) {
        suggest(instruction.result, constant_name(instruction));
      }
    }
    return std::move(names_);
  }

 private:
  void suggest(uint32_t id, std::string_view wanted) {
    if (id >= names_.size() || !names_[id].empty() || wanted.empty()) {
      return;
    }
    std::string name = sanitized(wanted);
    while (!taken_.insert(name).second) {
      name += format("_{}", id);
    }
    names_[id] = std::move(name);
  }

  std::string name_of(uint32_t id) const {
    return id < names_.size() && !names_[id].empty() ? names_[id] : format("{}", id);
  }

  std::string type_name(const RawInstruction& type) const {
    const auto word = [&](size_t index) {
      return index < type.operands.size() ? type.operands[index] : 0;
    };
    switch (type.op) {
      case Op::TypeVoid:
        return "void";
      case Op::TypeBool:
        return "bool";
      case Op::TypeInt:
        return format("{}{}", word(1) != 0 ? "int" : "uint", width_suffix(word(0)));
      case Op::TypeFloat:
        return type.operands.size() > 1 ? std::string(spirv::name(OperandKind::FPEncoding, word(1)))
                                        : "float" + width_suffix(word(0));
      case Op::TypeVector:
        return format("v{}{}", word(1), name_of(word(0)));
      case Op::TypeMatrix:
        return format("mat{}{}", word(1), name_of(word(0)));
      case Op::TypeArray:
        return format("array_{}_{}", name_of(word(0)), name_of(word(1)));
      case Op::TypeRuntimeArray:
        return "array_" + name_of(word(0));
      case Op::TypePointer:
        return format("ptr_{}_{}", spirv::name(OperandKind::StorageClass, word(0)),
                      name_of(word(1)));
      case Op::TypeFunction:
        return "fn_" + name_of(word(0));
      default:
        return std::string(spirv::name(type.op).substr(std::string_view("OpType").size()));
    }
  }

  static std::string width_suffix(uint32_t width) { return width == 32 ? "" : format("{}", width); }

  std::string constant_name(const RawInstruction& constant) const {
    if (constant.op == Op::ConstantTrue || constant.op == Op::ConstantFalse) {
      return constant.op == Op::ConstantTrue ? "true" : "false";
    }
    if (constant.op != Op::Constant) {
      return {};
    }
    std::string number = number_text(stream_.number_type(constant), constant.operands);
    for (char& letter : number) {
      letter = letter == '-' ? 'n' : letter;
    }
    return format("{}_{}", name_of(constant.type), number);
  }

  const WordStream& stream_;
  std::vector<std::string> names_;
  std::unordered_set<std::string> taken_;
};

}  // namespace

std::vector<std::string> friendly_names(const WordStream& stream) { return Namer(stream).run(); }

std::string number_text(const RawInstruction* type, std::span<const uint32_t> words) {
  const uint32_t width = type != nullptr ? type->operands[0] : 0;
  if (width == 0 || width > 64 || words.size() != (width > 32 ? 2 : 1)) {
    return raw_words(words);
  }
  const uint64_t bits = width > 32 ? uint64_t{words[1]} << 32 | words[0] : words[0];
  if (type->op == Op::TypeInt) {
    if (type->operands[1] == 0) {
      return format("{}", bits);
    }
    return format("{}", width > 32 ? static_cast<int64_t>(bits) : static_cast<int32_t>(bits));
  }
  if (type->operands.size() > 1) {
    return raw_words(words);
  }
  switch (width) {
    case 16:
      return float_text(static_cast<float>(eval::to_double(ScalarType::Float16, bits & 0xFFFF)),
                        words);
    case 32:
      return float_text(std::bit_cast<float>(words[0]), words);
    case 64:
      return float_text(std::bit_cast<double>(bits), words);
    default:
      return raw_words(words);
  }
}

}  // namespace gliss::binary
