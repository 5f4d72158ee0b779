// The types and qualifiers that each stage's inputs and outputs may have (GLSL 4.60 sections 4.3.4
// to 4.3.6, 4.5 and 4.8).
#pragma once

#include "glsl/check/context.h"
#include "glsl/check/declarations/qualifiers.h"

namespace gliss::glsl {

// Reports interpolation, auxiliary, mesh and invariance qualifiers that do not suit `storage`.
bool check_varying_qualifiers(Context& context, const WrittenQualifiers& written, Storage storage);

// For a variable, without its per-vertex dimension, or for a member of a block.
bool check_varying_type(Context& context, TypeId type, const Qualifiers& qualifiers, Span span,
                        bool is_member);

// Whether a value that cannot be interpolated is qualified as if it could.
bool lacks_flat(const Context& context, TypeId type, const Qualifiers& qualifiers);

// Reports a stage that has no inputs or no outputs of the user's.
bool check_stage_has(Context& context, const Qualifiers& qualifiers, Span span);

bool can_be_invariant(const Context& context, Storage storage);
// For a block, qualifies each member.
void make_invariant(Context& context, Variable& variable);

// Applies `#pragma STDGL invariant(all)`, and checks the fragment outputs against each other.
void finish_varyings(Context& context);

// An input of a vertex shader, and an output of a fragment shader.
bool is_attribute(const Context& context, Storage storage);
bool is_color(const Context& context, Storage storage);

}  // namespace gliss::glsl
