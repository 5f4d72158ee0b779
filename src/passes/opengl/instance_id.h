// Makes gl_InstanceID count from 0, where the InstanceIndex of Vulkan counts from the first
// instance of the draw. The module then needs the shaderDrawParameters feature.
#pragma once

#include "ir/module.h"

namespace gliss::passes {

void rebase_instance_id(ir::Module& module);

}  // namespace gliss::passes
