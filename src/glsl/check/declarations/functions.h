// Declarations and definitions of functions (GLSL 4.60 section 6.1).
#pragma once

#include <span>
#include <vector>

#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"
#include "glsl/check/declarations/variables.h"

namespace gliss::glsl {

struct WrittenParameter {
  WrittenQualifiers qualifiers;
  Declarator declarator;
};

struct WrittenFunction {
  // The function's name, and the type of its result.
  Declarator declarator;
  std::span<const WrittenParameter> parameters;
  bool is_variadic = false;
  bool has_body = false;
};

// A definition that conflicts with an earlier one gets a function of its own, which no call finds.
FunctionId declare_function(Context& context, WrittenQualifiers& written,
                            const WrittenFunction& function);

// The caller enters and leaves the scope that the parameters share with the body.
void begin_body(Context& context, FunctionId function);
void end_body(Context& context, StmtId body, Span closing_brace);

// The user's function that takes exactly these types, or null.
FunctionId find_function(const Context& context, Name name,
                         std::span<const TypeId> parameter_types);
void record_call(Context& context, FunctionId callee, Span span);

}  // namespace gliss::glsl
