// Rewrites the instructions that only abbreviate others, so that later passes and printers meet one
// form of each thing:
//
//   modf and frexp with a pointer         the form that gives a struct, and a store
//   OpOuterProduct                        a column for each component of the row
//   OpAtomicIIncrement, OpAtomicIDecrement   an addition or a subtraction of 1
//   OpCompositeConstructReplicateEXT      OpCompositeConstruct
//   OpExpectKHR, OpAssumeTrueKHR          the value, and nothing
//   an access chain without indices       its base
//
// Needs forward_handles().
#pragma once

#include "ir/module.h"

namespace gliss::passes {

void use_plain_forms(ir::Module& module);

}  // namespace gliss::passes
