// Types as a user would write them.
#pragma once

#include <string>

#include "base/names.h"
#include "glsl/types/types.h"

namespace gliss::glsl {

std::string type_name(const Types& types, const Names& names, TypeId type);

}  // namespace gliss::glsl
