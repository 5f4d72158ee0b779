// The built-in functions. A row is a family of overloads, where it exists and what it becomes.
// The rows are in functions/, a table for each topic; one name may have rows in several.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/static_table.h"
#include "glsl/availability/availability.h"
#include "glsl/builtins/action.h"
#include "glsl/builtins/family.h"
#include "glsl/builtins/signature.h"

namespace gliss::glsl {

struct BuiltinFunction {
  InlineText<65> name;
  // Empty for ActionKind::Image, where image_signature() gives it.
  Signature signature;
  Family family;
  Availability availability;
  Action action;
};

// Where the stages with workgroups have derivatives.
inline constexpr Availability kComputeDerivatives =
    (only(Ext::KHR_compute_shader_derivatives) | Ext::NV_compute_shader_derivatives)
        .in(kWorkgroupStages);

// The derivative and interpolation functions.
constexpr bool reads_other_fragments(const BuiltinFunction& function) {
  return function.action.rule == CallRule::Derivative ||
         function.signature.parameters[0].role == Role::Interpolant;
}

// Numbers the rows of all the tables. It is the payload of a BuiltinCall.
using BuiltinRow = uint32_t;

// Whether a call does more than give its result.
constexpr bool has_side_effects(const BuiltinFunction& function) {
  const Action& action = function.action;
  if (action.kind == ActionKind::Image) {
    return action.image.operation == ImageOperation::Store ||
           action.image.operation == ImageOperation::Footprint ||
           action.image.features.has(ImageFeature::Sparse);
  }
  const Signature& signature = function.signature;
  return (!action.is_pure && action.rule != CallRule::Derivative) ||
         (signature.count > 0 && signature.parameters[signature.count - 1].role == Role::Out);
}

const BuiltinFunction& builtin_function(BuiltinRow row);

// Appends the rows of that name. `hash` is hash_text(name).
void find_builtin_functions(std::string_view name, uint32_t hash, std::vector<BuiltinRow>& rows);

std::vector<BuiltinRow> all_builtin_functions();

// The role of an argument of a call whose first argument has the type `first`.
Role argument_role(const Signature& signature, size_t index, const Type& first);

// How many arguments IMAGE_PARAMS stands for if the first has this type; 1 for what is no image.
inline size_t image_argument_count(const Type& first) {
  if (!first.is(TypeKind::Image)) {
    return 1;
  }
  return first.image.multisampled ? 3 : 2;
}

}  // namespace gliss::glsl
