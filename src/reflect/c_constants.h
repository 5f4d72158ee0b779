// The numbers that a host needs of each shader, as macros of a header.
#pragma once

#include <span>

#include "gliss/reflect.h"
#include "reflect/c_structs.h"

namespace gliss::reflection {

// A number on which a shader's variants agree is given once, and any other for each variant.
void add_constants(std::span<const HeaderShader> shaders, CHeader& header);

}  // namespace gliss::reflection
