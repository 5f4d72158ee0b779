// Variables. Those that the API or another stage can see are always declared; the rest, and the
// built-ins, only once something uses them.
#pragma once

#include <vector>

#include "lower/context.h"

namespace gliss::lower {

// Declares the variable if this is its first use. Its constness must be Runtime.
LValue variable_lvalue(Context& context, glsl::VariableId variable);

// What a Declare statement does.
void declare_local(Context& context, glsl::VariableId id);

// For `zero_initialize`. Its pass zeroes a variable once for each call of its function, but a loop
// can start the variable's life many times. This stores an undefined value, which the pass makes
// zero.
void start_at_zero(Context& context, const LValue& lvalue);

// Gives a parameter or a local variable its l-value, until forget_locals().
void bind_local(Context& context, glsl::VariableId local, const LValue& lvalue);
void forget_locals(Context& context);

// Declares the specialisation constants, and the variables that exist whether or not they are used.
// Returns those variables.
std::vector<Value> declare_interface(Context& context);

// Call once the functions are lowered. Does what depends on the variables that they name, in dead
// code too.
void note_static_uses(Context& context);

// Runs the initialisers of globals that are not constant.
void initialize_globals(Context& context);

// Whether the type is a sampler that `auto_combined_image_sampler` removes.
bool is_dropped_sampler(const Context& context, TypeId type);

}  // namespace gliss::lower
