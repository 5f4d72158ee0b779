// Keeps some pointers from crossing calls, by copying each function for each variable that it is
// given. The indices that are not constants become arguments in the pointer's place.
//
//   shade(materials[i])  ->  shade_copy(i), whose body names `materials`
#pragma once

#include <functional>

#include "base/diagnostics.h"
#include "ir/module.h"

namespace gliss::passes {

// `must_be_bound` is asked of parameters and of arguments, so it must go by their types. It may
// hold only for pointers into global variables.
void bind_arguments(ir::Module& module, const std::function<bool(ir::Value)>& must_be_bound,
                    Diagnostics& diagnostics);

}  // namespace gliss::passes
