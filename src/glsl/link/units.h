// From the source files of one stage to its checked tree.
#pragma once

#include <span>

#include "base/diagnostics.h"
#include "base/source_map.h"
#include "gliss/compile.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

class Index;

// One file of a stage, and what it is read with.
struct UnitSource {
  Source source;
  const CompileOptions* options = nullptr;
  // Filled in, if there is one.
  Index* index = nullptr;
};

// Each unit has its own macros, version, extensions and scopes. What holds for the whole stage,
// such as the name of its entry point, follows the options of the first. If no error is reported,
// the shader's language has the newest version and all the extensions.
void parse_units(std::span<const UnitSource> units, Shader& shader, SourceMap& sources,
                 Diagnostics& diagnostics);

}  // namespace gliss::glsl
