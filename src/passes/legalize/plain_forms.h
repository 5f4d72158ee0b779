// Rewrites the instructions that only abbreviate others, so that later passes and printers meet one
// form of each thing:
//
//   OpCopyMemory                          a load and a store
//   modf and frexp with a pointer         the form that gives a struct, and a store
//   OpOuterProduct                        a column for each component of the row
//   OpAtomicIIncrement, OpAtomicIDecrement   an addition or a subtraction of 1
//   OpCompositeConstructReplicateEXT      OpCompositeConstruct
//   OpExpectKHR, OpAssumeTrueKHR          the value, and nothing
//   a copy of a pointer or an image       the original
//   an image or sampler passed by value   a pointer to its variable, where each call has one
#pragma once

#include "ir/module.h"

namespace gliss::passes {

void use_plain_forms(ir::Module& module);

// Whether the type is an image, a sampler or the two together, or an array of those.
bool is_handle_type(const ir::Module& module, ir::Value type);

}  // namespace gliss::passes
