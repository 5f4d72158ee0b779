// The numbers by which OpenGL's glGetActiveUniform names types.
#pragma once

#include "gliss/reflect.h"

namespace gliss::compat {

// Of the type without its arrays. 0 if OpenGL has no such type. As in glslang, a separate texture
// has the number of its combined sampler.
int gl_type_of(const reflection::Type& type);

}  // namespace gliss::compat
