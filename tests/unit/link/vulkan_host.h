// A host as docs/opengl.md describes one: it knows a program only by what `gliss link` wrote.
#pragma once

#include <string>
#include <vector>

#include "opengl/scene.h"

namespace gliss::test {

// `folder` has the modules and their reflection. Gives the pixels from the first row on.
std::vector<Vec4> draw_with_vulkan(const Scene& scene, const std::string& folder);

}  // namespace gliss::test
