// From the source files of one stage to its checked tree.
#pragma once

#include <span>

#include "base/diagnostics.h"
#include "base/source_map.h"
#include "gliss/compile.h"
#include "glsl/tree/shader.h"

namespace gliss::glsl {

// Who gives the locations and bindings that `auto_map_locations` and `auto_bind` ask for.
enum class Numbering : uint8_t { ByChecker, ByPasses };

// Each unit has its own macros, version, extensions and scopes. If no error is reported, `shader`
// is ready to be lowered, and its language has the newest version and all the extensions.
void parse_units(std::span<const Source> units, Shader& shader, SourceMap& sources,
                 Diagnostics& diagnostics, const CompileOptions& options, Numbering numbering);

}  // namespace gliss::glsl
