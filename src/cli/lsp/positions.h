// Between byte offsets and the protocol's lines and characters.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "cli/lsp/protocol.h"
#include "gliss/analysis.h"

namespace gliss::cli::lsp {

// Both count from 0.
struct LinePosition {
  size_t line = 0;
  size_t character = 0;
};

class Lines {
 public:
  // The text is UTF-8, and must outlive the result.
  Lines(std::string_view text, Encoding encoding);

  // As the protocol says, a character past the end of a line stands for that end. So does a line
  // past the end of the text.
  size_t offset_of(const Json& position) const;
  ByteRange bytes_of(const Json& range) const;

  LinePosition line_position(size_t offset) const;
  Json position(size_t offset) const;
  Json range(ByteRange bytes) const;

  // Before its line break.
  size_t end_of_line(size_t line) const;
  size_t start_of_line(size_t line) const { return starts_[line]; }

 private:
  size_t units_of(char byte) const;

  std::string_view text_;
  Encoding encoding_;
  std::vector<size_t> starts_;
  // The latest answer, from which the next is counted, so that one long line takes linear time.
  mutable size_t known_offset_ = 0;
  mutable LinePosition known_;
};

}  // namespace gliss::cli::lsp
