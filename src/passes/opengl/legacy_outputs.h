// Gives gl_FragColor, gl_FragData and their dual-source twins location 0.
#pragma once

#include "ir/module.h"

namespace gliss::passes {

void place_legacy_outputs(ir::Module& module);

}  // namespace gliss::passes
