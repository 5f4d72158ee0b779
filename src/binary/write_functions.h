#pragma once

#include "binary/encoder.h"
#include "binary/section.h"
#include "ir/module.h"

namespace gliss::binary {

// Encodes every function. With debug information, each change of ir::SourcePosition becomes an
// OpLine, a DebugLine or a DebugScope.
Section write_functions(ir::Module& module, Encoder& encoder, bool keeps_debug_info);

}  // namespace gliss::binary
