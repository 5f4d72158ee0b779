// The extensions that glslc takes without defining their macros.
//
// A shader with `#ifdef GL_NAME` and a fallback must take the same branch with either compiler, or
// its blocks and the features that it asks of the device would change. tests/compare/macros.py
// holds these lists to glslc's behaviour.
#pragma once

#include "glsl/availability/extension.h"

namespace gliss::glsl {

bool glslc_omits_macro(Ext extension, bool is_es, int version);

}  // namespace gliss::glsl
