// The framing of a binary module: its byte order, its header and the bounds of its instructions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/format.h"
#include "binary/read.h"
#include "spirv/grammar.h"

namespace gliss::binary {

// The readers throw a ReadError, and catch it at their entry points.
template <typename... Args>
[[noreturn]] void fail(size_t word_offset, DiagnosticName name, FormatString<Args...> pattern,
                       const Args&... args) {
  throw ReadError{word_offset, name, gliss::format(pattern, args...)};
}

// The literal string that starts at the first of `words`.
inline std::string_view string_at(std::span<const uint32_t> words) {
  const std::string_view bytes(reinterpret_cast<const char*>(words.data()), words.size_bytes());
  return bytes.substr(0, bytes.find('\0'));
}

struct RawInstruction {
  uint32_t offset = 0;
  spirv::Op op{};
  // 0 where there is none, as for any opcode that the grammar lacks.
  uint32_t type = 0;
  uint32_t result = 0;
  std::span<const uint32_t> operands;
};

class WordStream {
 public:
  // Checks the header, that each instruction lies within the module, and that each result id is
  // within the bound and defined once. `words` must outlive the stream.
  explicit WordStream(std::span<const uint32_t> words);
  WordStream(const WordStream&) = delete;
  WordStream& operator=(const WordStream&) = delete;

  uint32_t version() const { return words_[1]; }
  uint32_t generator() const { return words_[2]; }
  uint32_t bound() const { return words_[3]; }
  size_t size() const { return words_.size(); }
  std::span<const RawInstruction> instructions() const { return instructions_; }

  // Null if nothing defines `id`.
  const RawInstruction* definition(uint32_t id) const {
    return id < definitions_.size() && definitions_[id] != 0 ? &instructions_[definitions_[id] - 1]
                                                             : nullptr;
  }
  // The OpTypeInt or OpTypeFloat of the constant, or of the selector of the OpSwitch; or null.
  const RawInstruction* number_type(const RawInstruction& instruction) const;
  // How many words each of its context-dependent numbers takes.
  uint32_t number_words(const RawInstruction& instruction) const;

 private:
  void check_header();
  RawInstruction split(uint32_t offset, uint32_t count) const;
  void record_definition(const RawInstruction& instruction);

  std::span<const uint32_t> words_;
  std::vector<uint32_t> swapped_;
  std::vector<RawInstruction> instructions_;
  // By id, one more than the index of its instruction.
  std::vector<uint32_t> definitions_;
};

}  // namespace gliss::binary
