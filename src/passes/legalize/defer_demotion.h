// A demoted invocation goes on running for its neighbours' derivatives, but OpenGL's `discard` may
// stop it. So where a shader could tell, this only notes the demotion, and discards at the end.
//
//   demote; A  ->  demoted = true; A; if (demoted) discard;
//
// Refuses such a shader if it also writes to memory, which a demoted invocation must not do. Any
// OpDemoteToHelperInvocation that is left may be written as `discard`.
#pragma once

#include "ir/module.h"
#include "passes/legalize/refusal.h"

namespace gliss::passes {

void defer_demotion(ir::Module& module, const Refusal& refuse);

}  // namespace gliss::passes
