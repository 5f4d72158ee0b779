// Using and declaring names.
#pragma once

#include "glsl/check/context.h"

namespace gliss::glsl {

// A name in an expression, other than one that is called.
ExprId use_identifier(Context& context, Name name, Span span);

ExprId use_variable(Context& context, VariableId variable, Span span);

// Reports a name that the language keeps for itself. The `tolerant` rule books let it pass.
bool check_not_reserved(Context& context, Name name, Span span, RuleSet tolerant = {});

// Reports a reserved name or a second declaration in one scope. Null names are not entered.
bool declare_symbol(Context& context, Name name, const Symbol& symbol);

// Keeps later uses of an unknown name quiet.
void poison(Context& context, Name name);

// In GLSL 1.10 a variable does not hide a function. The Symbol of such a name has both.
inline bool has_separate_function_names(const Language& language) {
  return language.version() == 110 && language.follows(kAsMesa);
}

}  // namespace gliss::glsl
