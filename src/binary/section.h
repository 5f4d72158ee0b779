// A growing run of SPIR-V instructions.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <vector>

#include "base/platform.h"
#include "spirv/grammar.h"

namespace gliss::binary {

// Thrown for an instruction whose length SPIR-V cannot encode. write() catches it.
struct InstructionTooLong {
  spirv::Op op;
  size_t words;
};

class Section {
 public:
  // Starts an instruction with `count` words after its first, and gives those for the caller to
  // fill. They last until the next call.
  uint32_t* begin(spirv::Op op, size_t count) {
    if (size_ + count >= buffer_.size() || count >= spirv::kMaxInstructionWords) [[unlikely]] {
      make_room(op, count);
    }
    uint32_t* const words = buffer_.data() + size_;
    size_ += count + 1;
    words[0] = static_cast<uint32_t>(count + 1) << 16 | static_cast<uint32_t>(op);
    return words + 1;
  }

  void add(spirv::Op op, std::initializer_list<uint32_t> operands) {
    std::copy(operands.begin(), operands.end(), begin(op, operands.size()));
  }

  // An instruction with a literal string between two runs of words.
  void add(spirv::Op op, std::initializer_list<uint32_t> before, std::string_view text,
           std::span<const uint32_t> after = {}) {
    const size_t text_words = text.size() / sizeof(uint32_t) + 1;
    uint32_t* words = begin(op, before.size() + text_words + after.size());
    words = std::copy(before.begin(), before.end(), words);
    words[text_words - 1] = 0;
    std::copy(text.begin(), text.end(), reinterpret_cast<char*>(words));
    std::copy(after.begin(), after.end(), words + text_words);
  }

  std::span<const uint32_t> words() const { return {buffer_.data(), size_}; }

 private:
  // Out of line, so that begin() is small enough to inline.
  GLISS_NOINLINE void make_room(spirv::Op op, size_t count) {
    if (count >= spirv::kMaxInstructionWords) {
      throw InstructionTooLong{op, count + 1};
    }
    buffer_.resize(std::max<size_t>((size_ + count + 1) * 2, 256));
  }

  std::vector<uint32_t> buffer_;
  size_t size_ = 0;
};

}  // namespace gliss::binary
