// Decides which structs of a project's shaders are one and the same.
//
// A name means one struct in all shaders: if two differ, the host would fill one of them wrongly.
// Variants of one shader differ by design, so there each gets a struct with a name of its own.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "gliss/reflect.h"

namespace gliss::reflection {

// For each shader, the name of each of its structs. Throws HeaderError, with the first difference,
// for two that disagree.
std::vector<std::vector<std::string>> name_shared_structs(std::span<const HeaderShader> shaders);

}  // namespace gliss::reflection
