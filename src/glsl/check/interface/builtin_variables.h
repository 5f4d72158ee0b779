// Built-in variables, which enter the global scope when the source first names them.
#pragma once

#include "glsl/builtins/variables.h"
#include "glsl/check/context.h"
#include "glsl/check/suggestions.h"

namespace gliss::glsl {

// Declares the variable, or the whole block that `name` belongs to. False if there is none.
bool declare_builtin_variable(Context& context, Name name, Span span);

// The row that this language has for a variable outside a block, or for a member of `block`.
const BuiltinVariable* find_builtin_row(const Context& context, Name name);
const BuiltinVariable* find_builtin_row(const Context& context, BuiltinBlock block, Name name);

// The row of a member that this stage would have with another version or extension.
const BuiltinVariable* find_disabled_member(const Context& context, BuiltinBlock block, Name name);

// Whether the member is in its block even where it cannot be used.
bool is_always_in_block(const Context& context, const BuiltinVariable& row);
// Reports the use of such a member.
void check_builtin_members(Context& context);

// The member of a built-in block, as the language declares it.
Member make_builtin_member(Context& context, const BuiltinBlockRow& block,
                           const BuiltinVariable& row);
// `length` is the array's, for a block that has an instance name.
void declare_builtin_block(Context& context, const BuiltinBlockRow& block, StructId structure,
                           Extent length, Span span);

// These two return whether they know why the name is missing, and have said so.
bool report_unavailable_variable(Context& context, Name name, Span span);
bool report_missing_builtin_member(Context& context, const Struct& block, Name name, Span span);

void suggest_builtin_variables(const Context& context, Suggestion& suggestion);

}  // namespace gliss::glsl
