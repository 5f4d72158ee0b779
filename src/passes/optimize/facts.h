// What a module as a whole allows the optimiser to assume.
#pragma once

#include "base/flags.h"
#include "base/scalar_type.h"
#include "ir/module.h"

namespace gliss::passes {

struct Facts {
  explicit Facts(const ir::Module& module);

  // Whether the type may have constants. A narrow type that the module only loads, stores and
  // converts may not: they would need a capability that the device may lack.
  bool computes_in(ScalarType scalar) const {
    return bit_width(scalar) >= 32 || narrow_arithmetic.has(scalar);
  }

  // These two say whether any access needs its decorations looked up.
  bool has_volatile = false;
  bool has_coherent = false;
  // An invariant output must come out alike in every shader that computes it, so no rewrite may
  // change a result by what it happens to know.
  bool has_invariant = false;
  // Execution modes ask for rounding, denormals or NaNs that the evaluator does not model.
  bool has_float_controls = false;
  bool has_debug_info = false;
  Flags<ScalarType> narrow_arithmetic;
};

}  // namespace gliss::passes
