// `[[...]]` on loops, selections and functions.
#pragma once

#include <span>
#include <vector>

#include "glsl/check/context.h"

namespace gliss::glsl {

struct Attribute {
  Name name;
  Span span;
  std::vector<ExprId> arguments;
};

enum class AttributeTarget : uint8_t { Loop, Selection, Function, Other };

// As the extensions ask, an attribute that is unknown or out of place gets only a warning.
Id<ControlHints> apply_attributes(Context& context, std::span<const Attribute> attributes,
                                  AttributeTarget target);

// Adds to what earlier declarations of the function have said.
void apply_function_attributes(Context& context, std::span<const Attribute> attributes,
                               FunctionId function);

}  // namespace gliss::glsl
