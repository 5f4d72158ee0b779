// The parser's state, and the rules of the grammar that its files share. Each rule hands what it
// has read to the checker at once, so there is no untyped tree.
#pragma once

#include <optional>
#include <vector>

#include "base/recursion.h"
#include "glsl/check/context.h"
#include "glsl/check/declarations/attributes.h"
#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/declarations/structs.h"
#include "glsl/index/record.h"
#include "glsl/parse/tokens.h"

namespace gliss::glsl {

struct Parser {
  Context& context;
  Tokens tokens;
  // Open statements, parentheses, calls, right operands and the like.
  Recursion recursion;
  // Open struct definitions, array sizes and type arguments.
  uint32_t type_nesting = 0;
  // The most selections that lie on one path into an operand that was just read.
  uint32_t selection_depth = 0;
  // A constructor that was read before it turned out to start an expression.
  std::optional<ExprId> pending_operand;
  // Whether a '}' has been reported as missing, which leaves every later function inside another.
  bool lacks_closing_brace = false;
};

// Tells the index, if there is one, that the token names what its name means here.
inline void note_use(Context& context, const Token& name) {
  if (context.index != nullptr) [[unlikely]] {
    index_use(context, name.name, name.span);
  }
}

[[noreturn]] void fail_too_deep(Parser& parser);

// Gives `rule()`, which is one level deeper. Ends the compilation past kMaxNesting.
template <typename Rule>
auto parse_nested(Parser& parser, Rule rule) {
  if (parser.recursion.depth() == kMaxNesting) [[unlikely]] {
    fail_too_deep(parser);
  }
  return parser.recursion.descend(rule);
}

// Counts one level of a type's syntax for as long as it lives. SPIR-V lets types nest only 255
// deep, so these levels need no new stack, and one too many ends the compilation.
class NestedType {
 public:
  explicit NestedType(Parser& parser);

 private:
  ScopedCount level_;
};

class StatementList {
 public:
  // Null is left out.
  void append(Shader& shader, StmtId stmt) {
    if (stmt) {
      (last_ ? shader[last_].next : first_) = stmt;
      last_ = stmt;
    }
  }
  StmtId first() const { return first_; }
  StmtId last() const { return last_; }

 private:
  StmtId first_;
  StmtId last_;
};

// expressions.cpp
// At the name of one of the shader's functions, with a token of this kind after it.
bool at_function_before(Parser& parser, TokenKind next);
ExprId parse_expression(Parser& parser);
ExprId parse_assignment(Parser& parser);
ExprId parse_conditional(Parser& parser);
// Stops at `>`.
ExprId parse_type_argument(Parser& parser);
ExprId parse_initializer(Parser& parser);
// The parenthesised arguments that follow a type.
ExprId parse_constructor(Parser& parser, TypeId type, Span type_span);

// types.cpp
struct WrittenType {
  TypeId type;
  Span span;
  bool defines_struct = false;
};
bool at_type(const Parser& parser);
// At an undeclared name before `(`: reports and returns true if it is a keyword that the language
// lacks.
bool at_dormant_constructor(Parser& parser);
WrittenQualifiers parse_qualifiers(Parser& parser);
WrittenType parse_type(Parser& parser);
// Any number of `[...]`. Nothing if one has an error.
std::optional<SmallVector<Extent, 4>> parse_lengths(Parser& parser);
// `element`, as an array if lengths follow.
TypeId parse_array_of(Parser& parser, TypeId element);
// From the opening brace through the closing one.
WrittenMembers parse_members(Parser& parser);

// declarations.cpp
// True where a statement can only be a declaration, or starts with a type.
bool at_declaration(Parser& parser);
// Appends a Declare for each local variable. If the statement turns out to be an expression,
// returns false with its first operand pending.
bool parse_declaration(Parser& parser, StatementList& statements);

// statements.cpp
// Takes any number of `[[...]]`.
void parse_attributes(Parser& parser, std::vector<Attribute>& attributes);
void parse_function_body(Parser& parser, FunctionId function);

// intrinsics.cpp
void parse_spirv_qualifier(Parser& parser, WrittenQualifiers& written);
void parse_spirv_execution_mode(Parser& parser);
TypeId parse_spirv_type(Parser& parser);

}  // namespace gliss::glsl
