// Turns a checked shader into IR. It decides nothing about the language: see
// docs/internals/lowering.md.
#pragma once

#include <cstdint>

#include "base/diagnostics.h"
#include "base/source_map.h"
#include "gliss/options.h"
#include "glsl/tree/shader.h"
#include "ir/module.h"

namespace gliss::lower {

// What the module says of the source besides its debug information. A plain compile has no use for
// either.
enum class Records : uint8_t {
  None,
  // Module::interface.
  Interface,
  // Also the span of each instruction. The options must ask for no debug information.
  InterfaceAndSpans,
};

// The shader must have passed glsl::check_target() with the same options. Throws
// CompilationAbandoned, with the reason reported, if the module would pass a limit.
ir::Module lower(const glsl::Shader& shader, const CompileOptions& options,
                 const SourceMap& sources, Diagnostics& diagnostics, Records records);

}  // namespace gliss::lower
