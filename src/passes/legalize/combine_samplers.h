// Makes one combined sampler for each pair of a texture and a sampler that are used together, since
// OpenGL has only those.
//
//   texture(sampler2D(albedo, linear), uv)  ->  texture(albedo_linear, uv)
//
// An array of textures gives an array of combined samplers. A fetch or a query of a texture uses
// one of its pairs, and if it has none the texture stays as it is. Needs forward_handles(), and no
// separate texture or sampler in a call.
#pragma once

#include <cstdint>
#include <vector>

#include "ir/module.h"
#include "passes/legalize/refusal.h"

namespace gliss::passes {

struct CombinedSampler {
  // It has the texture's set and binding.
  ir::Value variable;
  ir::Value sampler;
  // Which of an array of samplers.
  uint32_t sampler_element = 0;
};

std::vector<CombinedSampler> combine_samplers(ir::Module& module, const Refusal& refuse);

}  // namespace gliss::passes
