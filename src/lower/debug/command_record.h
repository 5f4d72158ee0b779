// Notes beside embedded source how it was compiled, so that a debugger can compile it again.
// A module without source gets no such record, since macros are a part of the source.
#pragma once

#include <string>

#include "gliss/options.h"
#include "ir/module.h"

namespace gliss::lower {

// Adds an OpModuleProcessed for each setting, in glslang's words, which debuggers know. Call it
// once the module has its sources.
void record_command(const CompileOptions& options, ir::Module& module);

// The settings as flags of gliss, quoted as for a shell: the arguments of DebugEntryPoint.
std::string recorded_arguments(const CompileOptions& options);

}  // namespace gliss::lower
