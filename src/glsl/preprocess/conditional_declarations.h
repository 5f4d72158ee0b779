// Looks for what seems to declare a name between an `#if` and its `#endif`, to explain an error.
//
// The preprocessor passes over a skipped group without cutting it into tokens, and keeps no record
// of it. So this reads the files again, without expanding macros or testing conditions, and goes by
// the shape of the tokens: `#define NAME`, or a name that follows another word.
#pragma once

#include <span>
#include <vector>

#include "glsl/preprocess/context.h"

namespace gliss::glsl {

struct ConditionalDeclaration {
  Name name;
  Span span;
  // The `#if`, `#elif` or `#else` of the innermost group.
  Span directive;
  // Whether it declares something in a function's body. A macro has no scope.
  bool is_local = false;
};

// In the files that have been read. Leaves out a macro that an `#undef` names anywhere.
std::vector<ConditionalDeclaration> find_conditional_declarations(const PreprocessContext& context,
                                                                  std::span<const Name> names);

}  // namespace gliss::glsl
