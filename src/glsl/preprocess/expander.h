// Replaces macros and rescans the result, as the C++ standard's [cpp.replace] says, to which GLSL
// defers. All work is done on a few stacks, so an expansion allocates nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "glsl/preprocess/context.h"
#include "glsl/preprocess/macro_table.h"
#include "glsl/preprocess/token.h"

namespace gliss::glsl {

// Where the expander reads on when its own tokens run out.
class TokenSource {
 public:
  virtual Token read() = 0;

 protected:
  ~TokenSource() = default;
};

class Expander {
 public:
  Expander(const PreprocessContext& context, MacroTable& macros, TokenSource& source)
      : context_(context), macros_(macros), source_(source) {}

  // Whether the next token would come straight from the source.
  bool is_idle() const { return frames_.empty(); }

  Token next() { return expand(next_unexpanded()); }
  Token next_unexpanded() {
    if (!frames_.empty() && frames_.back().position != frames_.back().tokens.end) {
      return pending_[frames_.back().position++];
    }
    return next_past_frame();
  }
  // The first token that `token`, just read, stands for.
  Token expand(Token token);

  // Forgets the expansions under way, for a directive that gives up on its line.
  void discard();
  // The work allowed grows with the input, so that only runaway expansion meets the limit.
  void allow_for_source(size_t bytes);

 private:
  // Part of one of the token stacks.
  struct Run {
    uint32_t begin = 0;
    uint32_t end = 0;
  };

  // Tokens that are waiting to be read, in `pending_`.
  struct Frame {
    Run tokens;
    uint32_t position = 0;
    MacroId macro;
    // Reading stops at the end of an argument that is being expanded on its own.
    bool is_argument = false;
  };

  // In `argument_tokens_`.
  struct Argument {
    Run written;
    Run expanded;
    bool is_expanded = false;
  };

  Token next_past_frame();
  void push_frame(size_t begin, MacroId macro, bool is_argument);
  void pop_frame();
  void unread(const Token& token);
  void spend(size_t work, Span where);

  Token predefined_value(const Token& name, const MacroDefinition& macro);
  bool accept_left_paren();
  void invoke(const Token& name, MacroId macro);
  Location collect_arguments(const Token& name);
  void match_argument_count(const Token& name, MacroId macro, size_t first_argument);
  void expand_arguments(MacroId macro, size_t first_argument, Span use);
  void expand_argument(size_t index, Span use);

  void substitute(const Token& name, MacroId macro, size_t first_argument, Span use);
  size_t append_operand(std::span<const BodyToken> body, size_t index, size_t first_argument,
                        uint32_t shift);
  Token stringize(Run run, Token hash);
  void paste(size_t right, Span where);

  const PreprocessContext& context_;
  MacroTable& macros_;
  TokenSource& source_;
  std::vector<Frame> frames_;
  std::vector<Token> pending_;
  std::vector<Argument> arguments_;
  std::vector<Token> argument_tokens_;
  uint32_t argument_depth_ = 0;
  size_t work_left_ = size_t{1} << 22;
};

}  // namespace gliss::glsl
