// Makes it plain which variable each pointer, image and sampler comes from, for the passes that
// replace variables.
//
//   q = copy p; load q               ->  load p
//   copy_memory(to, from)            ->  store(to, load from)
//   f(load t), where t is a texture  ->  f(t), and f loads it
//
// Afterwards a pointer is a variable, a parameter or an access chain, and an image or a sampler is
// loaded in the function that uses it. Refuses a module that keeps them as data or chooses between
// them.
#pragma once

#include "ir/module.h"
#include "passes/legalize/refusal.h"

namespace gliss::passes {

// Whether it is an image, a sampler, both together, or an array of such.
bool is_opaque(const ir::Module& module, ir::Value type);

void forward_handles(ir::Module& module, const Refusal& refuse);

}  // namespace gliss::passes
