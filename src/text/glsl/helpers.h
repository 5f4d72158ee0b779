// The functions that the text defines for itself: the built-in ones that its version lacks, and
// those for instructions that GLSL has no one expression for. Each is named `gliss_NAME`, and is
// overloaded for the types that the shader uses it with.
#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "text/glsl/context.h"

namespace gliss::text::gl {

struct HelperTypes {
  // Of the first argument.
  Value operand;
  // For a helper that gives a struct.
  Value result;
};

// `name` is one of those in helper_sources.h.
Expression call_helper(Context& context, std::string_view name, HelperTypes types,
                       std::span<const Expression> arguments);
inline Expression call_helper(Context& context, std::string_view name, HelperTypes types,
                              std::initializer_list<Expression> arguments) {
  return call_helper(context, name, types, std::span(arguments.begin(), arguments.size()));
}

// The name of a built-in function, or of the helper that stands for it in this version.
std::string builtin_function(Context& context, std::string_view name, HelperTypes types);

// An OpCopyLogical, between arrays or structs that differ only in their layouts.
Expression convert_layout(Context& context, const Expression& value, Value from, Value to);

}  // namespace gliss::text::gl
