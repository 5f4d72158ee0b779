// The optimiser: a short, fixed list of near-linear passes. See docs/optimizer.md.
#pragma once

#include "ir/module.h"
#include "passes/runner.h"

namespace gliss::passes {

struct OptimizeSettings {
  // Inlines and unrolls only where the code is unlikely to grow.
  bool for_size = false;
  // Keeps unused resources and specialisation constants.
  bool preserve_bindings = false;
  // Keeps functions that no entry point reaches.
  bool keep_uncalled = false;
};

// Needs a module that satisfies ir::verify, and each of its passes leaves it so.
void optimize(ir::Module& module, const OptimizeSettings& settings, const PassRunner& runner);

}  // namespace gliss::passes
