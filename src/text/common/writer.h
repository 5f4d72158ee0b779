// Collects lines of text, and indents them by the braces that are open.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

namespace gliss::text {

class Writer {
 public:
  // One line, made of strings and characters.
  template <typename... Parts>
  void line(const Parts&... parts) {
    text_.append(kIndent * std::min(depth_, kDeepestIndent), ' ');
    ((text_ += parts), ...);
    text_ += '\n';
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
  void section(std::string_view lines) {
    if (!lines.empty()) {
      separate();
      text_ += lines;
    }
  }

  const std::string& text() const { return text_; }
  std::string take() { return std::move(text_); }

 private:
  static constexpr size_t kIndent = 4;
  // Keeps the size of the text in proportion to that of the module, however deep it nests.
  static constexpr size_t kDeepestIndent = 64;

  std::string text_;
  size_t depth_ = 0;
};

}  // namespace gliss::text
