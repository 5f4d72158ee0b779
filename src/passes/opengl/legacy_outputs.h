// Gives a meaning to the outputs that SPIR-V has no built-in for. gl_FragColor, gl_FragData and
// their dual-source twins go to location 0. gl_BoundingBox is only a hint, and becomes private.
#pragma once

#include "ir/module.h"

namespace gliss::passes {

void place_legacy_outputs(ir::Module& module);

}  // namespace gliss::passes
