#pragma once

#include "gliss/options.h"
#include "ir/builder.h"

namespace gliss::passes {

// Makes the struct `type`, which has its offsets, a block. Gives a new variable that holds one, in
// the entry point's interface and in `set` but without a binding.
ir::Value declare_block(ir::Builder& builder, ir::Value type, BlockStorage storage, uint32_t set);

}  // namespace gliss::passes
