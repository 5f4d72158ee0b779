#include "binary/assemble.h"

#include <algorithm>
#include <cstring>
#include <optional>
#include <string>
#include <unordered_map>

#include "eval/assembly_numbers.h"
#include "spirv/grammar.h"

namespace gliss::binary {
namespace {

using spirv::Entry;
using spirv::Op;
using spirv::OperandKind;
using spirv::OperandSpec;
using spirv::Quantifier;

constexpr std::string_view kSpace = " \t\r\n";
constexpr size_t kBoundIndex = 3;

// Each token is a part of `text`. A string keeps its quotes; one that is not closed ends the text.
std::vector<std::string_view> split_into_tokens(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (size_t at = text.find_first_not_of(kSpace); at < text.size();
       at = text.find_first_not_of(kSpace, at)) {
    size_t end = at + 1;
    if (text[at] == ';') {
      at = text.find_first_of("\r\n", at);
      continue;
    }
    if (text[at] == '"') {
      while (end < text.size() && text[end] != '"') {
        end += text[end] == '\\' ? 2 : 1;
      }
      ++end;
    } else {
      end = text.find_first_of(" \t\r\n;", at);
    }
    tokens.push_back(text.substr(at, end - at));
    at = end;
  }
  return tokens;
}

// What later instructions need to know of an id.
struct Definition {
  // Of a scalar type, or of a value of that type.
  std::optional<eval::NumberType> number_type;
  std::optional<spirv::InstructionSet> instruction_set;
};

class Assembler {
 public:
  Assembler(std::string_view text, Location start, Diagnostics& diagnostics)
      : text_(text), start_(start), diagnostics_(diagnostics), tokens_(split_into_tokens(text)) {}

  std::vector<uint32_t> assemble(SpirvVersion version) && {
    if (const size_t zero = text_.find('\0'); zero != std::string_view::npos) {
      fail(text_.substr(zero, 1), "assembly-not-utf8"_diag,
           "the file is not UTF-8 text: it is binary, or its encoding is UTF-16");
    }
    if (tokens_.empty()) {
      diagnostics_.fatal({}, "assembly-empty"_diag, "the file has no instructions");
    }
    words_ = {spirv::kMagicNumber, static_cast<uint32_t>(version), 0, 0, 0};
    while (position_ < tokens_.size()) {
      add_instruction();
    }
    words_[kBoundIndex] = static_cast<uint32_t>(definitions_.size());
    return std::move(words_);
  }

 private:
  template <typename... Args>
  [[noreturn]] void fail(std::string_view token, DiagnosticName name, FormatString<Args...> pattern,
                         const Args&... args) {
    const auto begin = static_cast<uint32_t>(start_.offset + (token.data() - text_.data()));
    diagnostics_.fatal({{begin}, {static_cast<uint32_t>(begin + token.size())}}, name, pattern,
                       args...);
  }

  std::string_view peek(size_t ahead = 0) const {
    return position_ + ahead < tokens_.size() ? tokens_[position_ + ahead] : std::string_view();
  }

  bool has_operand() const {
    const std::string_view token = peek();
    const bool is_opcode =
        token.size() > 2 && token.starts_with("Op") && token[2] >= 'A' && token[2] <= 'Z';
    return !token.empty() && !is_opcode && peek(1) != "=";
  }

  std::string_view take_operand(OperandKind kind) {
    if (!has_operand()) {
      fail(tokens_[position_ - 1], "assembly-operand-count"_diag,
           "an operand of kind {} must follow", spirv::name(kind));
    }
    return tokens_[position_++];
  }

  void add_instruction() {
    std::string_view result;
    if (peek(1) == "=" && !peek(2).empty()) {
      result = peek();
      position_ += 2;
    }
    const std::string_view opcode = tokens_[position_++];
    const Entry* entry = spirv::find_instruction(opcode);
    if (entry == nullptr) {
      fail(opcode, "assembly-unknown-opcode"_diag, "'{}' is not an opcode", opcode);
    }
    if (entry->has_result == result.empty()) {
      fail(opcode, "assembly-result-id"_diag, "{} {}", opcode,
           entry->has_result ? "needs '%name =' before it" : "has no result");
    }
    op_ = static_cast<Op>(entry->value);
    first_ = words_.size();
    words_.push_back(entry->value);
    const uint32_t result_id = entry->has_result ? id_of(result) : 0;
    if (entry->has_type) {
      add_operand(OperandKind::IdResultType);
    }
    if (entry->has_result) {
      words_.push_back(result_id);
    }
    add_operands(entry->operands());
    if (has_operand()) {
      fail(peek(), "assembly-operand-count"_diag, "{} takes no further operand", opcode);
    }
    const size_t count = words_.size() - first_;
    if (count > spirv::kMaxInstructionWords) {
      fail(opcode, "assembly-instruction-too-long"_diag, "the instruction is longer than {} words",
           spirv::kMaxInstructionWords);
    }
    words_[first_] |= static_cast<uint32_t>(count) << 16;
    if (entry->has_result) {
      definitions_[result_id] = describe_result(*entry);
    }
  }

  Definition describe_result(const Entry& entry) const {
    using Kind = eval::NumberType::Kind;
    const std::span<const uint32_t> operands = std::span(words_).subspan(first_ + 2);
    if (op_ == Op::TypeInt) {
      return {eval::NumberType{operands[1] != 0 ? Kind::Signed : Kind::Unsigned, operands[0]}};
    }
    if (op_ == Op::TypeFloat) {
      // The constants of other encodings than IEEE's must be written as !WORD.
      return operands.size() == 1 ? Definition{eval::NumberType{Kind::Float, operands[0]}}
                                  : Definition{};
    }
    if (op_ == Op::ExtInstImport) {
      const std::string_view name(reinterpret_cast<const char*>(operands.data()),
                                  operands.size_bytes());
      return {.instruction_set = spirv::find_instruction_set(name.substr(0, name.find('\0')))};
    }
    return entry.has_type ? Definition{definition_of(words_[first_ + 1]).number_type}
                          : Definition{};
  }

  Definition definition_of(uint32_t id) const {
    return id < definitions_.size() ? definitions_[id] : Definition{};
  }

  void add_operands(std::span<const OperandSpec> specs) {
    for (const OperandSpec spec : specs) {
      if (spec.quantifier == Quantifier::One || has_operand()) {
        add_operand(spec.kind);
      }
      while (spec.quantifier == Quantifier::Any && has_operand()) {
        add_operand(spec.kind);
      }
    }
  }

  void add_operand(OperandKind kind) {
    switch (kind) {
      case OperandKind::PairLiteralIntegerIdRef:
        add_typed_number();
        return add_operand(OperandKind::IdRef);
      case OperandKind::PairIdRefLiteralInteger:
        add_operand(OperandKind::IdRef);
        return add_operand(OperandKind::LiteralInteger);
      case OperandKind::PairIdRefIdRef:
        add_operand(OperandKind::IdRef);
        return add_operand(OperandKind::IdRef);
      case OperandKind::LiteralContextDependentNumber:
        return add_typed_number();
      default:
        if (peek().starts_with('!')) {
          return add_raw_word();
        }
        return add_token(kind, take_operand(kind));
    }
  }

  void add_token(OperandKind kind, std::string_view token) {
    switch (spirv::category(kind)) {
      case spirv::Category::Id:
        return words_.push_back(id_of(token));
      case spirv::Category::ValueEnum:
        return add_entry(enumerant(kind, token));
      case spirv::Category::BitEnum:
        return add_mask(kind, token);
      default:
        break;
    }
    switch (kind) {
      case OperandKind::LiteralString:
        return add_string(token);
      case OperandKind::LiteralFloat:
        return add_number(token, {eval::NumberType::Kind::Float});
      case OperandKind::LiteralExtInstInteger:
        return add_extended_opcode(token);
      case OperandKind::LiteralSpecConstantOpInteger:
        return add_specialized_opcode(token);
      default:
        return add_number(token, {token.starts_with('-') ? eval::NumberType::Kind::Signed
                                                         : eval::NumberType::Kind::Unsigned});
    }
  }

  uint32_t id_of(std::string_view token) {
    if (token.size() < 2 || token.front() != '%') {
      fail(token, "assembly-expected-id"_diag, "expected an id such as '%1', not '{}'", token);
    }
    const auto [entry, is_new] =
        ids_.try_emplace(token, static_cast<uint32_t>(definitions_.size()));
    if (is_new) {
      definitions_.emplace_back();
    }
    return entry->second;
  }

  const Entry& enumerant(OperandKind kind, std::string_view name) {
    const Entry* entry = spirv::find_enumerant(kind, name);
    if (entry == nullptr) {
      fail(name, "assembly-unknown-enumerant"_diag, "'{}' is not a {}", name, spirv::name(kind));
    }
    return *entry;
  }

  void add_entry(const Entry& entry) {
    words_.push_back(entry.value);
    add_operands(entry.operands());
  }

  void add_mask(OperandKind kind, std::string_view names) {
    uint32_t mask = 0;
    for (size_t at = 0; at <= names.size();) {
      const size_t end = std::min(names.find('|', at), names.size());
      mask |= enumerant(kind, names.substr(at, end - at)).value;
      at = end + 1;
    }
    words_.push_back(mask);
    // The parameters of a mask follow it in the order of its bits, lowest first.
    for (uint32_t rest = mask; rest != 0; rest &= rest - 1) {
      if (const Entry* bit = spirv::find_enumerant(kind, rest & (~rest + 1))) {
        add_operands(bit->operands());
      }
    }
  }

  void add_extended_opcode(std::string_view token) {
    const std::optional<spirv::InstructionSet> set = definition_of(words_.back()).instruction_set;
    if (const Entry* entry = set ? spirv::find_instruction(*set, token) : nullptr) {
      words_.push_back(entry->value);
    } else if (const std::optional<uint64_t> number = eval::read_assembly_number(token, {})) {
      words_.push_back(static_cast<uint32_t>(*number));
    } else {
      fail(token, "assembly-unknown-opcode"_diag, "the instruction set has no '{}'", token);
    }
  }

  void add_specialized_opcode(std::string_view token) {
    const Entry* entry = spirv::find_instruction("Op" + std::string(token));
    if (entry == nullptr || static_cast<Op>(entry->value) == Op::SpecConstantOp) {
      fail(token, "assembly-unknown-opcode"_diag, "'{}' is not an operation for OpSpecConstantOp",
           token);
    }
    add_entry(*entry);
  }

  void add_string(std::string_view token) {
    std::string bytes;
    size_t at = 1;
    for (; at < token.size() && token[at] != '"'; ++at) {
      at += token[at] == '\\' && at + 1 < token.size() ? 1 : 0;
      bytes += token[at];
    }
    if (token.front() != '"' || at >= token.size()) {
      fail(token, "assembly-expected-string"_diag, "expected a string in closed quotes");
    }
    const size_t first = words_.size();
    words_.resize(first + bytes.size() / sizeof(uint32_t) + 1);
    std::memcpy(&words_[first], bytes.data(), bytes.size());
  }

  void add_raw_word() { add_number(tokens_[position_++].substr(1), {}); }

  // The instruction's first id decides the type: a constant's type, or the selector of a switch.
  void add_typed_number() {
    if (peek().starts_with('!')) {
      while (peek().starts_with('!')) {
        add_raw_word();
      }
      return;
    }
    const std::string_view token = take_operand(OperandKind::LiteralContextDependentNumber);
    const std::optional<eval::NumberType> type = definition_of(words_[first_ + 1]).number_type;
    if (!type) {
      fail(token, "assembly-number-type"_diag,
           "the number's type is not an earlier integer or IEEE float type");
    }
    add_number(token, *type);
  }

  void add_number(std::string_view token, eval::NumberType type) {
    const std::optional<uint64_t> bits = eval::read_assembly_number(token, type);
    if (!bits) {
      fail(token, "assembly-bad-number"_diag, "'{}' is not a number that fits this {}-bit operand",
           token, type.width);
    }
    words_.push_back(static_cast<uint32_t>(*bits));
    if (type.width > 32) {
      words_.push_back(static_cast<uint32_t>(*bits >> 32));
    }
  }

  std::string_view text_;
  Location start_;
  Diagnostics& diagnostics_;
  std::vector<std::string_view> tokens_;
  size_t position_ = 0;

  std::unordered_map<std::string_view, uint32_t> ids_;
  // By id; no id is 0.
  std::vector<Definition> definitions_ = {Definition{}};
  std::vector<uint32_t> words_;
  // The instruction that is being encoded, and the index of its first word.
  Op op_ = Op::Nop;
  size_t first_ = 0;
};

}  // namespace

std::vector<uint32_t> assemble(std::string_view text, Location start, SpirvVersion version,
                               Diagnostics& diagnostics) {
  return Assembler(text, start, diagnostics).assemble(version);
}

}  // namespace gliss::binary
