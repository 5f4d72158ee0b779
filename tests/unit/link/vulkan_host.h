// A host as docs/opengl.md describes one: it knows a program only by what `gliss link` wrote.
#pragma once

#include <string>

#include "opengl/scene.h"

namespace gliss::test {

// `folder` has the modules and program.json.
Drawn draw_with_vulkan(const Scene& scene, const std::string& folder);

}  // namespace gliss::test
