// Evaluates the integer expressions of `#if`, `#elif` and `#line`, in 32 bits that wrap.
#pragma once

#include <cstdint>
#include <optional>

#include "glsl/preprocess/context.h"
#include "glsl/preprocess/expander.h"
#include "glsl/preprocess/macro_table.h"
#include "glsl/preprocess/token.h"

namespace gliss::glsl {

class ExpressionReader {
 public:
  // Reads the first token. Without `names_are_zero`, a name that is no macro is an error.
  ExpressionReader(const PreprocessContext& context, MacroTable& macros, Expander& expander,
                   bool names_are_zero);

  // Gives nothing once a mistake has been reported.
  std::optional<int32_t> read();

  // The first token that no expression has used.
  const Token& current() const { return current_; }
  void advance() { current_ = expander_.next(); }

 private:
  struct Value {
    uint32_t bits = 0;
    bool is_unsigned = false;
  };

  // An operand that `&&` or `||` has made irrelevant is not live, and must only be well formed.
  Value read_binary(int lowest_precedence, bool is_live);
  Value read_unary(bool is_live);
  Value read_primary(bool is_live);
  Value read_number();
  Value read_defined();
  Value apply(const Token& operation, Value left, Value right, bool is_live);
  void expected(std::string_view what, const Token& found);

  template <typename... Args>
  void fail(Span span, DiagnosticName name, FormatString<Args...> pattern, const Args&... args) {
    if (!has_failed_) {
      context_.diagnostics.error(span, name, pattern, args...);
    }
    has_failed_ = true;
  }

  const PreprocessContext& context_;
  MacroTable& macros_;
  Expander& expander_;
  Token current_;
  int depth_ = 0;
  bool names_are_zero_;
  bool has_failed_ = false;
};

}  // namespace gliss::glsl
