// Lets a variable or a parameter stand for the array that it would be a copy of.
//
// A pointer into a block, or to a part of a variable, may not be an argument (SPIR-V 2.16.1). So a
// function has an instance for each such place, and is given only the indices on the way there.
//
//   skin(scene.rigs[i].bones, p)  ->  skin(i, p), whose body names `scene`
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "lower/context.h"

namespace gliss::lower {

// Does what a Declare statement does and returns true, if the variable needs no copy of its own.
// The statement must run before every use of the variable, so it cannot be one of a switch's own.
bool declare_in_place(Context& context, const glsl::Stmt& declaration);

// Whether an argument of this call is worth lowering with lower_in_place().
bool may_pass_in_place(Context& context, ExprId call, size_t index);
LValue lower_in_place(Context& context, ExprId original);
// Whether the parameter can stand for what that gave.
bool can_pass_in_place(const Context& context, const LValue& argument,
                       const glsl::Variable& parameter);

// What a call passes for such an argument.
SmallVector<Value> passed_in_place(const Context& context, const LValue& argument);
// Adds what an instance knows of the argument to the key that tells instances apart.
void add_to_instance_key(const Context& context, const LValue& argument,
                         std::vector<uint32_t>& key);
// The same place as `argument`, from within the instance. Takes its parameters from `next` on.
LValue receive_in_place(Context& context, const LValue& argument, const glsl::Variable& parameter,
                        Value& next);

}  // namespace gliss::lower
