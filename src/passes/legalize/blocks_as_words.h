// Keeps the bytes of a block where they are when a language's layout rules cannot: the block
// becomes an array of 32-bit words, and each access works out its own address.
//
//   layout(push_constant) uniform P { float weights[4]; } p;    p.weights[i]
//   uniform P { uvec4 words[1]; } p;                            uintBitsToFloat(p.words[i >> 2][i &
//   3])
//
// A storage buffer becomes `uint words[]`. Needs forward_handles(), no pointer into these blocks in
// a call, and no specialised length in their types.
#pragma once

#include <span>

#include "base/diagnostics.h"
#include "ir/module.h"
#include "passes/legalize/refusal.h"

namespace gliss::passes {

// Whether a variable that holds blocks holds storage buffers.
bool is_storage_buffer(const ir::Module& module, ir::Value variable);

// Each of `variables` holds a block or an array of blocks, and keeps its id.
void blocks_as_words(ir::Module& module, std::span<const ir::Value> variables,
                     const Refusal& refuse, Diagnostics& diagnostics);

}  // namespace gliss::passes
