// Turns rectangle textures and images, which Vulkan lacks, into 2D ones.
//
//   texture(rect, p)  ->  texture(plain, p / textureSize(plain, 0))
//
// So the host binds an ordinary sampler with normalised coordinates. Needs split_descriptors().
#pragma once

#include "ir/module.h"

namespace gliss::passes {

void replace_rectangle_textures(ir::Module& module);

}  // namespace gliss::passes
