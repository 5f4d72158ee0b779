// SPIR-V's integer instructions take operands of either signedness, and the opcode says how to read
// them. In source languages the types say it. This adds the bitcasts that make the two agree:
//
//   %r:uint = OpSDiv %a:uint %b:int   ->   %r = uint(int(%a) / %b)
//
// Afterwards each operation has operands and a result of one type, apart from the bool of a
// comparison and the float of a conversion. The amount of a shift, and the offset and count of a
// bit field, are unsigned. Other widths than 32 bits are left alone.
#pragma once

#include "ir/module.h"

namespace gliss::passes {

void match_signedness(ir::Module& module);

}  // namespace gliss::passes
