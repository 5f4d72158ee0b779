// Loads and stores an array, a struct or a matrix part by part, where the text will have no one
// thing that stands for the whole.
//
//   x = load p   ->  x = construct(load p[0], load p[1])
#pragma once

#include <cstddef>
#include <functional>

#include "base/diagnostics.h"
#include "ir/module.h"

namespace gliss::passes {

// Whether to take apart the `type` that lies `depth` indices inside the variable `root`.
using MustSplit = std::function<bool(ir::Value root, size_t depth, ir::Value type)>;

// An array whose length is specialised is left whole. Needs forward_handles().
void split_accesses(ir::Module& module, const MustSplit& must_split, Diagnostics& diagnostics);

}  // namespace gliss::passes
