// Calls of built-in functions: their overloads, their own rules, and their folding.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "eval/evaluate.h"
#include "glsl/check/context.h"
#include "glsl/check/expressions/overloads.h"

namespace gliss::glsl {

// What has been looked up in the built-in function tables so far, and what has been called.
struct BuiltinCache {
  NameMap<std::optional<Slice<uint32_t>>> rows_by_name;
  std::vector<uint32_t> rows;
  // The scalar types with arithmetic, as of this generation of the language.
  Flags<ScalarType> arithmetic_scalars;
  uint32_t generation = 0;
  std::array<TypeId, 2> footprints;
  bool has_begun_interlock = false;
  bool has_ended_interlock = false;
};

// Whether this language, in this stage, has a built-in function of that name.
bool is_builtin_function(Context& context, Name name);

// Whether one of those takes exactly these types.
bool has_builtin_overload(Context& context, Name name, std::span<const TypeId> parameter_types);

// Adds the available overloads that the arguments might match. An exact match may be the only one.
void add_builtin_candidates(Context& context, Name name, std::span<const ExprId> arguments,
                            Candidates& candidates);

// For a call that nothing else matches: adds the overloads that this language lacks and glslc takes
// all the same.
void add_waived_builtin_candidates(Context& context, Name name, std::span<const ExprId> arguments,
                                   Candidates& candidates);

// Checks the function's own rules, and makes the call or its value. The arguments have been
// converted, and checked for reading and writing unless they pass by reference.
ExprId make_builtin_call(Context& context, const Candidate& chosen, Span span,
                         std::span<const ExprId> arguments);

// Once all calls are known: checks the formats of the images that reach an atomic function through
// parameters.
void check_atomic_arguments(Context& context);

// Applies the function of a BuiltinCall to `arguments`. False if it is no function of values.
bool evaluate_builtin_call(const Context& context, const Expr& call,
                           std::span<const eval::Operand> arguments, eval::Result result);

// If an overload that this language lacks would take the arguments, or the language lacks the
// function altogether, reports what would make the call legal and returns true.
bool report_unavailable_builtin(Context& context, Name name, Span span,
                                std::span<const ExprId> arguments);

// Lists the available overloads under a failed call.
void note_builtin_candidates(Context& context, Name name, std::span<const ExprId> arguments,
                             Report& report);

// Of the available functions, for "did you mean".
std::vector<std::string_view> builtin_function_names(const Context& context);

// gl_TextureFootprint2DNV or gl_TextureFootprint3DNV.
TypeId footprint_type(Context& context, uint32_t dimensions);

}  // namespace gliss::glsl
