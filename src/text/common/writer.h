// Collects lines of text, and indents them by the braces that are open.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "text/common/join.h"

namespace gliss::text {

class Writer {
 public:
  // One line, made of strings and characters.
  template <typename... Parts>
  void line(const Parts&... parts) {
    add_line({parts..., '\n'});
  }

  // The line `PARTS {`.
  template <typename... Parts>
  void open(const Parts&... parts) {
    line(parts..., " {");
    indent();
  }
  // The line `} PARTS {`, as for an `else`.
  template <typename... Parts>
  void reopen(const Parts&... parts) {
    outdent();
    open("} ", parts...);
  }
  // The line `}PARTS`.
  template <typename... Parts>
  void close(const Parts&... parts) {
    outdent();
    line('}', parts...);
  }

  void indent() { ++depth_; }
  void outdent() { --depth_; }

  // An empty line, unless the text is empty or ends in one.
  void separate() {
    if (!text_.empty() && !text_.ends_with("\n\n")) {
      text_ += '\n';
    }
  }
  // Adds whole lines as they are, with an empty one before them.
  void section(std::string_view lines);

  // Outside sections, no brackets of any kind nest more deeply than this.
  size_t nesting_bound() const { return nesting_bound_; }

  const std::string& text() const { return text_; }
  std::string take() { return std::move(text_); }

 private:
  void add_line(std::initializer_list<Piece> pieces);

  std::string text_;
  size_t depth_ = 0;
  size_t nesting_bound_ = 0;
};

}  // namespace gliss::text
