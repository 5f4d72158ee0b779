// gl_FragColor, gl_FragData and their dual-source twins.
#pragma once

#include "ir/module.h"

namespace gliss::passes {

// Gives them location 0.
void place_legacy_outputs(ir::Module& module);

// Copies gl_FragColor to an output for each further draw buffer. Comes after that.
void broadcast_frag_color(ir::Module& module, uint32_t draw_buffers);

}  // namespace gliss::passes
