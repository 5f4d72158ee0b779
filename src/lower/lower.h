// Turns a checked shader into IR. It decides nothing about the language: see
// docs/internals/lowering.md.
#pragma once

#include "base/diagnostics.h"
#include "base/source_map.h"
#include "gliss/options.h"
#include "glsl/tree/shader.h"
#include "ir/module.h"

namespace gliss::lower {

// The shader must have passed glsl::check_target() with the same options. Throws
// CompilationAbandoned, with the reason reported, if the module would pass a limit.
// Module::interface is filled in only on request, since a plain compile has no use for it.
ir::Module lower(const glsl::Shader& shader, const CompileOptions& options,
                 const SourceMap& sources, Diagnostics& diagnostics, bool describes_interface);

}  // namespace gliss::lower
