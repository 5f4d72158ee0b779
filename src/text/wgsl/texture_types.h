// WGSL's type for each texture, storage image and sampler.
//
// A 1D texture in WebGPU has no levels, layers or comparisons, so every 1D image is a 2D one with
// one row. A storage image of cubes is an array of their faces, which is how GLSL addresses it too.
#pragma once

#include <cstdint>
#include <string>

#include "text/wgsl/context.h"

namespace gliss::text::wgsl {

// Refuses a texture or a storage image that has no type in WGSL.
void check_texture_type(Context& context, const Resource& resource);

// For a texture, a storage image or a sampler.
std::string handle_type_name(const Context& context, const Resource& resource);

// Whether a storage image's format needs the language extension texture_formats_tier1.
bool needs_formats_tier1(spirv::ImageFormat format);

// Whether the last component of a coordinate is a layer, which WGSL takes as an argument of its
// own.
bool has_layers(const ir::ImageType& image);
// The components of a coordinate in SPIR-V, with any layer.
uint32_t coordinate_count(const ir::ImageType& image);

}  // namespace gliss::text::wgsl
