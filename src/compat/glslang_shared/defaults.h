// Where glslang's defaults differ from those of gliss and glslc.
#pragma once

#include <algorithm>

#include "gliss/limits.h"
#include "gliss/options.h"

namespace gliss::compat {

constexpr Limits glslang_limits() {
  Limits limits;
  limits.set(Limit::MaxLights, 32);
  limits.set(Limit::MaxTextureUnits, 32);
  limits.set(Limit::MaxTextureCoords, 32);
  limits.set(Limit::MaxVertexAttribs, 64);
  limits.set(Limit::MaxVaryingFloats, 64);
  limits.set(Limit::MaxVertexTextureImageUnits, 32);
  limits.set(Limit::MaxTextureImageUnits, 32);
  limits.set(Limit::MaxFragmentUniformComponents, 4096);
  limits.set(Limit::MaxDrawBuffers, 32);
  limits.set(Limit::MaxVertexUniformVectors, 128);
  limits.set(Limit::MaxVaryingVectors, 8);
  limits.set(Limit::MaxFragmentUniformVectors, 16);
  limits.set(Limit::MaxComputeUniformComponents, 1024);
  limits.set(Limit::MaxGeometryUniformComponents, 1024);
  limits.set(Limit::MaxGeometryVaryingComponents, 64);
  limits.set(Limit::MaxFragmentAtomicCounterBuffers, 1);
  limits.set(Limit::MaxAtomicCounterBufferSize, 16384);
  return limits;
}

inline CompileOptions glslang_options() {
  return {.default_version = LanguageVersion{100, Profile::Es},
          .limits = glslang_limits(),
          .implicit_include_extension = false};
}

// To glslang, a base for one set beats a base for all, whichever comes first.
inline void add_binding_base(BindingOptions& options, const BindingBase& added) {
  const auto place = std::ranges::find_if(
      options.bases, [&](const BindingBase& entry) { return entry.set && !added.set; });
  options.bases.insert(place, added);
}

}  // namespace gliss::compat
