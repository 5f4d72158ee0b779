// Clamps each index that is not known to be in range into its array, vector or matrix.
//
// WebGL forbids reaching outside an object, and Vulkan's robust access covers buffers but not
// local, private or shared variables, nor arrays of descriptors.
//
//   a[i]  ->  a[clamp(i, 0, a.length() - 1)]
//
// A run-time sized array has a length only at the end of a storage buffer, so arrays of descriptors
// without a size and those in uniform blocks or behind buffer references stay as they are. Keeps
// control flow as it is.
#pragma once

#include "ir/module.h"

namespace gliss::passes {

void clamp_indices(ir::Module& module);

}  // namespace gliss::passes
