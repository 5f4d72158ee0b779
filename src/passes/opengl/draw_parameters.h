// Gives a vertex shader OpenGL's values for the parameters of a draw. The module then needs the
// shaderDrawParameters feature.
//
// gl_InstanceID counts from 0, where Vulkan's InstanceIndex counts from the draw's first instance.
// gl_BaseVertex is 0 in a draw without indices, where Vulkan's BaseVertex is the first vertex.
#pragma once

#include "ir/module.h"

namespace gliss::passes {

void translate_draw_parameters(ir::Module& module);

}  // namespace gliss::passes
